package dev.idemkey.core;

import java.util.Locale;

/** Makes users' text safe to print. */
public final class Printable {
  private static final int LONGEST_SHOWN_KEY = 64;

  private Printable() {}

  /** Returns the text with control, invisible and direction-changing characters as escapes. */
  public static String text(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    text.codePoints().forEach(codePoint -> append(shown, codePoint));
    return shown.toString();
  }

  /** Returns a key in quotes, cut short if it is long, and masked whole if it is sensitive. */
  public static String key(String key) {
    if (SensitiveData.occursIn(key)) {
      return "\"****\"";
    }
    if (key.codePointCount(0, key.length()) > LONGEST_SHOWN_KEY) {
      return '"' + text(key.substring(0, key.offsetByCodePoints(0, LONGEST_SHOWN_KEY))) + "...\"";
    }
    return '"' + text(key) + '"';
  }

  private static void append(StringBuilder shown, int codePoint) {
    switch (Character.getType(codePoint)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          shown.append(escape(codePoint));
      default -> shown.appendCodePoint(codePoint);
    }
  }

  private static String escape(int codePoint) {
    return switch (codePoint) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> String.format(Locale.ROOT, "\\u%04x", codePoint);
    };
  }
}
