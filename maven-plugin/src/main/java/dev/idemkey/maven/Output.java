package dev.idemkey.maven;

import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** Where a goal prints its answer: not in the log, so that a script gets it from {@code mvn -q}. */
final class Output {
  private Output() {}

  /** Returns a writer to flush, and not to close. */
  static PrintWriter writer() {
    return new PrintWriter(
        new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8)));
  }
}
