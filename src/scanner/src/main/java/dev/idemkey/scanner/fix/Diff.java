package dev.idemkey.scanner.fix;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.idemkey.core.Printable;
import dev.idemkey.core.SensitiveData;
import dev.idemkey.scanner.fixture.FixtureRepair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Shows what {@code fix} would change. */
final class Diff {
  private static final int CONTEXT_LINES = 3;

  private Diff() {}

  /** Test data holds tokens and cookies, so its diff has the keys and no text around them. */
  static List<String> ofKeys(String file, List<FixtureRepair.Replacement> keys) {
    List<String> lines = new ArrayList<>(List.of("--- a/" + file, "+++ b/" + file));
    for (FixtureRepair.Replacement key : keys) {
      lines.add("@@ -" + key.location().line() + " +" + key.location().line() + " @@");
      lines.add("-" + key.name() + ": " + key.oldKey());
      lines.add("+" + key.name() + ": \"" + key.newKey() + '"');
    }
    return lines;
  }

  static List<String> ofCode(String file, String before, String after) {
    List<String> old = before.lines().toList();
    return UnifiedDiffUtils.generateUnifiedDiff(
            "a/" + file,
            "b/" + file,
            old,
            DiffUtils.diff(old, after.lines().toList()),
            CONTEXT_LINES)
        .stream()
        .map(Diff::shown)
        .toList();
  }

  private static String shown(String line) {
    return Arrays.stream(SensitiveData.mask(line).split("\t", -1))
        .map(Printable::text)
        .collect(Collectors.joining("\t"));
  }
}
