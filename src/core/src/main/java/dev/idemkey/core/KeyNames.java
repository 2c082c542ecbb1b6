package dev.idemkey.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Decides which names stand for an idempotency key, in fixtures and in code alike. */
public final class KeyNames {
  private static final Map<String, List<String>> CATALOGUE = Catalogue.lists("key-names.txt");
  private static final Set<String> SWITCH_WORDS = Set.copyOf(list("not-after"));
  private static final int LONGEST_NAME = 200;

  private final List<String> endings = new ArrayList<>(list("ends-with"));
  private final Set<String> wholeNames = new HashSet<>(list("is"));
  private final Set<String> stems = new LinkedHashSet<>(list("stem"));

  /** Knows the catalogue's names and a team's own. */
  public KeyNames(List<String> ownNames) {
    for (String name : ownNames) {
      endings.add(Names.squash(name));
      Names.words(name).stream().max(Comparator.comparingInt(String::length)).ifPresent(stems::add);
    }
  }

  /** Returns whether a header, field, variable or accessor of this name holds a key. */
  public boolean matches(String name) {
    if (name.length() > LONGEST_NAME) {
      return false;
    }
    String squashed = Names.squash(name);
    for (String ending : endings) {
      if (squashed.endsWith(ending)) {
        return !SWITCH_WORDS.contains(wordBefore(name, ending));
      }
    }
    return wholeNames.contains(squashed);
  }

  /** Returns lower-case fragments, one of which stands in any text that names a key. */
  public Set<String> stems() {
    return Collections.unmodifiableSet(stems);
  }

  private static String wordBefore(String name, String ending) {
    List<String> words = Names.words(name);
    int index = words.size() - 1;
    for (int length = 0; index >= 0 && length < ending.length(); index--) {
      length += words.get(index).length();
    }
    return index < 0 ? "" : words.get(index);
  }

  private static List<String> list(String name) {
    return Objects.requireNonNull(CATALOGUE.get(name), name);
  }
}
