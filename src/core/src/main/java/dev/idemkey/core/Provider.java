package dev.idemkey.core;

/**
 * The limits that a provider documents for its keys.
 *
 * @param alphabet ranges of allowed characters, each as its first and last; empty allows any
 */
public record Provider(
    String name, int minLength, int maxLength, String alphabet, boolean requiresUuid) {
  /** No provider, and so no limit. */
  public static final Provider NONE = new Provider("", 0, Integer.MAX_VALUE, "", false);

  /** Returns whether the provider takes this character. */
  public boolean allows(int codePoint) {
    for (int i = 0; i < alphabet.length(); i += 2) {
      if (codePoint >= alphabet.charAt(i) && codePoint <= alphabet.charAt(i + 1)) {
        return true;
      }
    }
    return alphabet.isEmpty();
  }

  /** Returns limits that take every key that either provider takes. */
  Provider loosest(Provider other) {
    return new Provider(
        family(),
        Math.min(minLength, other.minLength),
        Math.max(maxLength, other.maxLength),
        alphabet.isEmpty() || other.alphabet.isEmpty() ? "" : alphabet + other.alphabet,
        requiresUuid && other.requiresUuid);
  }

  private String family() {
    int hyphen = name.indexOf('-');
    return hyphen < 0 ? name : name.substring(0, hyphen);
  }
}
