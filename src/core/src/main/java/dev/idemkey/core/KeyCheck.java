package dev.idemkey.core;

import java.util.List;

/**
 * The verdict on one key.
 *
 * @param length in code points
 * @param issues the rules that the key breaks
 * @param unsafeCharacters each distinct character that is not allowed, in order of appearance
 */
public record KeyCheck(int length, List<Rule> issues, List<String> unsafeCharacters) {
  /** Returns whether the key breaks no rule. */
  public boolean valid() {
    return issues.isEmpty();
  }
}
