package dev.idemkey.core;

/**
 * What a well-formed key looks like.
 *
 * @param minLength in code points
 * @param maxLength in code points
 * @param extraCharacters allowed beside {@code A-Z a-z 0-9 - . _ ~}
 * @param provider whose documented limits apply as well
 */
public record KeyLimits(int minLength, int maxLength, String extraCharacters, Provider provider) {
  /** From 16 to 255 of the characters that RFC 3986 leaves unreserved. */
  public static final KeyLimits DEFAULT = new KeyLimits(16, 255, "", Provider.NONE);

  /** Refuses limits that no key could meet. */
  public KeyLimits {
    if (minLength < 1 || maxLength < minLength) {
      throw new IllegalArgumentException(
          "minLength " + minLength + " must be at least 1 and at most maxLength " + maxLength);
    }
  }

  /** Returns these limits with other lengths. */
  public KeyLimits withLength(int min, int max) {
    return new KeyLimits(min, max, extraCharacters, provider);
  }

  /** Returns these limits with other characters allowed beside the unreserved ones. */
  public KeyLimits withExtraCharacters(String characters) {
    return new KeyLimits(minLength, maxLength, characters, provider);
  }

  /** Returns these limits for another provider. */
  public KeyLimits withProvider(Provider other) {
    return new KeyLimits(minLength, maxLength, extraCharacters, other);
  }

  /** Returns the fewest characters that both these limits and the provider take. */
  public int shortest() {
    return Math.max(minLength, provider.minLength());
  }

  /** Returns the most characters that both these limits and the provider take. */
  public int longest() {
    return Math.min(maxLength, provider.maxLength());
  }

  /** Returns whether a key may hold this character. */
  public boolean allows(int codePoint) {
    return (isUnreserved(codePoint) || extraCharacters.indexOf(codePoint) >= 0)
        && provider.allows(codePoint);
  }

  private static boolean isUnreserved(int c) {
    return (c >= 'a' && c <= 'z')
        || (c >= '0' && c <= '9')
        || (c >= 'A' && c <= 'Z')
        || c == '-'
        || c == '.'
        || c == '_'
        || c == '~';
  }
}
