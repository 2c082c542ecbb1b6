package dev.idemkey.core;

import java.util.Locale;

/** How much a finding matters. */
public enum Severity {
  ERROR,
  WARNING,
  OFF;

  /** Returns the name that reports and settings use. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
