package dev.idemkey.flow.source;

import dev.idemkey.core.KeyNames;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which Java code spells the name of a key. */
public final class Spellings {
  private static final Pattern NAME = Pattern.compile("[\\w.-]++");
  private static final Pattern NAME_OF_NAME =
      Pattern.compile("(?i)(.+?)[_.-]?(?:key)?[_.-]?(?:header|field|param)[_.-]?(?:name|key)?");

  private Spellings() {}

  /** Returns whether an identifier or a literal names a key, or the header that carries one. */
  public static boolean namesKey(String text, KeyNames keyNames) {
    String lower = text.toLowerCase(Locale.ROOT);
    if (keyNames.stems().stream().noneMatch(lower::contains)) {
      return false;
    }
    Matcher name = NAME.matcher(text);
    while (name.find()) {
      if (keyNames.matches(name.group()) || holdsKeyName(name.group(), keyNames)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a variable such as {@code IDEMPOTENCY_HEADER} holds the name of a key. */
  public static boolean holdsKeyName(String variable, KeyNames keyNames) {
    Matcher name = NAME_OF_NAME.matcher(variable);
    return variable.length() < 100
        && name.matches()
        && (keyNames.matches(name.group(1)) || keyNames.matches(name.group(1) + "Key"));
  }
}
