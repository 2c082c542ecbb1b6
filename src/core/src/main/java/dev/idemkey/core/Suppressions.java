package dev.idemkey.core;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the two ways in which a file silences a rule. */
public final class Suppressions {
  /** Starts the comment that silences findings. */
  public static final String MARKER = "idemkey:ignore";

  private static final Pattern COMMENT_LINE = Pattern.compile("\\s*(//|#|--|/\\*|\\* |<!--|;|!)");

  private Suppressions() {}

  /**
   * Returns whether an {@code idemkey:ignore} comment covers a finding: one on its line, or one
   * that stands alone on the line above. Rule ids after the marker narrow it to those rules.
   */
  public static boolean byComment(Rule rule, String line, String lineAbove) {
    return ignores(line, rule)
        || (ignores(lineAbove, rule) && COMMENT_LINE.matcher(lineAbove).lookingAt());
  }

  /** Returns whether a name in {@code @SuppressWarnings} covers the rule. */
  public static boolean byName(Rule rule, String name) {
    return name.equals(rule.checkName()) || name.equals("all");
  }

  private static boolean ignores(String line, Rule rule) {
    int marker = line.indexOf(MARKER);
    if (marker < 0) {
      return false;
    }
    List<String> named = new ArrayList<>();
    for (String word : line.substring(marker + MARKER.length()).split("[\\s,\\[\\]]+", -1)) {
      // A misspelt id is still an id: it must not widen the comment to every rule.
      if (word.matches("[a-z]+(_[a-z]+)+") || Rule.withId(word).isPresent()) {
        named.add(word);
      } else if (!word.isEmpty()) {
        break;
      }
    }
    return named.isEmpty() || named.contains(rule.id());
  }
}
