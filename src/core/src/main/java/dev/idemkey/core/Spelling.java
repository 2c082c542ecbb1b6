package dev.idemkey.core;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Suggests the word that a user meant. */
public final class Spelling {
  private Spelling() {}

  /** Returns the known word that takes the fewest edits to reach. */
  public static String nearest(String word, List<String> known) {
    String squashed = Names.squash(word);
    return Collections.min(
        known, Comparator.comparingInt(other -> distance(squashed, Names.squash(other))));
  }

  private static int distance(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= to.length(); j++) {
        int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
