package dev.idemkey.scanner;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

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

  /** Returns whether a file of this path, if there were one, would be reported on. */
  boolean covers(Path file) {
    for (Path path = file; path != null; path = path.getParent()) {
      if (startsAt(checked, path)) {
        return true;
      }
      if (startsAt(context, path) || skipped.contains(path)) {
        return false;
      }
    }
    return false;
  }

  private static boolean startsAt(List<SourceTree> trees, Path path) {
    return trees.stream().anyMatch(tree -> tree.start().equals(path));
  }
}
