package dev.idemkey.core;

import java.nio.file.Path;

/**
 * A stretch of a file. Lines and columns count from 1, columns in UTF-16 units, and the end column
 * is the first one after the stretch.
 */
public record Location(Path file, int line, int column, int endLine, int endColumn) {
  /** Returns the place of a finding that is about a whole file. */
  public static Location startOf(Path file) {
    return new Location(file, 1, 1, 1, 1);
  }
}
