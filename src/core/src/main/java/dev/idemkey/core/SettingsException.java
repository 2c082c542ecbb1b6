package dev.idemkey.core;

/** A setting is unknown or impossible. The message names it and is fit to show to the user. */
public final class SettingsException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes the message to show. */
  public SettingsException(String message) {
    super(Printable.text(message));
  }
}
