package dev.idemkey.core;

import java.util.Comparator;
import java.util.List;

/**
 * One thing to change. No part of it holds a sensitive key or a fixture's text around a key.
 *
 * @param message what is wrong, in lower case and without a full stop
 * @param advice what it costs and what to do, in whole sentences
 * @param subject tells this finding from others of its rule and file wherever its lines move; the
 *     baseline stores it
 * @param notes the places in production code that explain it, in the order in which they run
 * @param fix edits to the file of {@code location} that repair it, if a repair is certain
 */
public record Finding(
    Rule rule,
    Severity severity,
    Location location,
    String message,
    String advice,
    String subject,
    List<Note> notes,
    List<TextEdit> fix) {

  /** The order of every report. */
  public static final Comparator<Finding> ORDER =
      Comparator.<Finding, String>comparing(finding -> finding.location.file().toString())
          .thenComparingInt(finding -> finding.location.line())
          .thenComparingInt(finding -> finding.location.column())
          .thenComparing(Finding::rule)
          .thenComparing(Finding::message);

  /**
   * A labelled place, such as "retried here".
   *
   * @param sourceLine the line on which it starts, with sensitive data masked
   */
  public record Note(Location location, String label, String sourceLine) {}

  /** Returns the finding for a file that names a key and could not be read. */
  public static Finding unreadable(Location location, String cause, Settings settings) {
    return new Finding(
        Rule.UNREADABLE,
        settings.severity(Rule.UNREADABLE, Severity.WARNING),
        location,
        "this file names an idempotency key but could not be read: " + cause,
        "Its keys are not checked. Repair the file, or list it under excludes.",
        "",
        List.of(),
        List.of());
  }
}
