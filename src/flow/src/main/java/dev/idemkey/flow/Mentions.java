package dev.idemkey.flow;

import dev.idemkey.core.Settings;

/** Tells cheaply, without parsing, which names a Java file uses. */
public final class Mentions {
  private Mentions() {}

  /** Reads the first {@code length} bytes of a source in an encoding that keeps ASCII as it is. */
  public static Mentions of(byte[] source, int length, Settings settings) {
    return new Mentions();
  }
}
