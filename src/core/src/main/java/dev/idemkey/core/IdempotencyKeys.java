package dev.idemkey.core;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Checks and draws idempotency keys. It keeps no state, so any thread may call it. */
public final class IdempotencyKeys {
  private static final Pattern UUID_FORM =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private IdempotencyKeys() {}

  /** Returns a new key: a version 4 UUID from a cryptographically strong generator. */
  public static String generate() {
    return UUID.randomUUID().toString();
  }

  /** Checks a key against {@link KeyLimits#DEFAULT}. */
  public static KeyCheck check(String key) {
    return check(key, KeyLimits.DEFAULT);
  }

  /** Checks a key against the given limits. */
  public static KeyCheck check(String key, KeyLimits limits) {
    if (key.isEmpty()) {
      return new KeyCheck(0, List.of(Rule.EMPTY), List.of());
    }
    int length = key.codePointCount(0, key.length());
    List<String> unsafe = refused(key, limits::allows);
    List<Rule> issues = new ArrayList<>();
    if (length < limits.shortest()) {
      issues.add(Rule.TOO_SHORT);
    }
    if (length > limits.longest()) {
      issues.add(Rule.TOO_LONG);
    }
    if (!unsafe.isEmpty()) {
      issues.add(Rule.UNSAFE_CHARACTERS);
    }
    if (limits.provider().requiresUuid() && !UUID_FORM.matcher(key).matches()) {
      issues.add(Rule.NOT_UUID);
    }
    if (SensitiveData.occursIn(key)) {
      issues.add(Rule.SENSITIVE_DATA);
    }
    return new KeyCheck(length, List.copyOf(issues), unsafe);
  }

  /** Returns each distinct character of the text that is not allowed, in order of appearance. */
  public static List<String> refused(String text, IntPredicate allowed) {
    Set<String> refused = new LinkedHashSet<>();
    for (int i = 0; i < text.length(); ) {
      int codePoint = text.codePointAt(i);
      if (!allowed.test(codePoint)) {
        refused.add(Character.toString(codePoint));
      }
      i += Character.charCount(codePoint);
    }
    return List.copyOf(refused);
  }
}
