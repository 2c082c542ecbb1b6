package dev.idemkey.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Compares names whatever their case and separators. */
public final class Names {
  private Names() {}

  /** Returns the letters and digits of a name in lower case. */
  public static String squash(String name) {
    StringBuilder squashed = new StringBuilder(name.length());
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (Character.isLetterOrDigit(c)) {
        squashed.append(Character.toLowerCase(c));
      }
    }
    return squashed.toString();
  }

  /** Returns a name's words in lower case: {@code getHTTPStatus} gives get, http, status. */
  public static List<String> words(String name) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= name.length(); i++) {
      boolean separator = i == name.length() || !Character.isLetterOrDigit(name.charAt(i));
      if (separator || startsWord(name, i)) {
        if (i > start) {
          words.add(name.substring(start, i).toLowerCase(Locale.ROOT));
        }
        start = separator ? i + 1 : i;
      }
    }
    return words;
  }

  private static boolean startsWord(String name, int i) {
    return i > 0
        && Character.isUpperCase(name.charAt(i))
        && (!Character.isUpperCase(name.charAt(i - 1))
            || (i + 1 < name.length() && Character.isLowerCase(name.charAt(i + 1))));
  }
}
