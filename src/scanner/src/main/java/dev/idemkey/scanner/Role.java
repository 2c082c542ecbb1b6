package dev.idemkey.scanner;

/** What the files in a folder are. */
public enum Role {
  /** Outside every source folder. Only {@code includes} makes these files test data. */
  OUTSIDE,
  /** In a source folder, but neither code nor test data, as in {@code src/main/resources}. */
  UNCHECKED,
  /** Production code. */
  CODE,
  /** Test data. */
  TEST_DATA,
  /** In a path that holds no known layout: Java is production code, and the rest is test data. */
  AS_IT_LOOKS,
  /** Build output or downloaded packages, which are never entered. */
  SKIPPED
}
