package dev.idemkey.core;

import java.util.Collections;
import java.util.Set;

/** Tells test code from production code by the folder below {@code src}. */
public final class SourceSets {
  private static final Set<String> TEST_WORDS = Set.of("test", "tests", "it", "e2e", "itest");

  private SourceSets() {}

  /** Returns whether a folder such as {@code test} or {@code integrationTest} holds tests. */
  public static boolean holdsTests(String folderName) {
    return !Collections.disjoint(Names.words(folderName), TEST_WORDS);
  }
}
