package dev.idemkey.flow.run;

import java.util.ArrayList;
import java.util.List;

/** Joins and cuts lists of operands. */
final class Lists {
  private Lists() {}

  static <T> List<T> join(List<T> first, List<T> second) {
    List<T> joined = new ArrayList<>(first);
    joined.addAll(second);
    return joined;
  }

  static <T> List<T> rest(List<T> list) {
    return list.isEmpty() ? list : list.subList(1, list.size());
  }

  static <T> T last(List<T> list) {
    return list.get(list.size() - 1);
  }
}
