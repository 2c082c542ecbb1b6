package dev.idemkey.scanner;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What one run looks at. Its paths are absolute and normalised.
 *
 * @param root the folder that reports name files from
 * @param checked the trees that are reported on
 * @param context further trees, whose production code may call or be called by that of the others
 * @param skipped folders that a walk does not enter
 * @param codeIsDeclared whether production code lies only in the trees that say so, and not in
 *     every {@code src/main/java}
 */
public record Project(
    Path root,
    List<SourceTree> checked,
    List<SourceTree> context,
    Set<Path> skipped,
    boolean codeIsDeclared) {

  /** Returns a test of whether a file, if it existed, would be reported on. */
  Predicate<Path> coverage() {
    Map<Path, Boolean> byStart = new HashMap<>();
    skipped.forEach(folder -> byStart.put(folder, false));
    context.forEach(tree -> byStart.put(tree.start(), false));
    checked.forEach(tree -> byStart.put(tree.start(), true));
    return file -> {
      Path start = file;
      while (start != null && !byStart.containsKey(start)) {
        start = start.getParent();
      }
      return byStart.getOrDefault(start, false);
    };
  }
}
