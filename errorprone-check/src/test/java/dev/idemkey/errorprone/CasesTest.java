package dev.idemkey.errorprone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemkey.core.Finding;
import dev.idemkey.errorprone.Cases.Source;
import dev.idemkey.flow.FlowAnalysis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CasesTest {
  @TempDir Path folder;

  @Test
  void errorProneFindsWhatEachCaseExpects() throws IOException {
    List<Source> cases = Cases.all();

    Javac javac = Javac.compile(cases.stream().map(Source::path).toList(), folder, "");

    assertThat(javac.errors()).isEmpty();
    assertThat(javac.marks()).containsExactlyInAnyOrderElementsOf(Cases.expected(cases));
  }

  @Test
  void theAnalysisFindsTheSameWithoutAClassPath() throws IOException {
    List<Source> cases = Cases.all();

    assertThat(Cases.marks(FlowAnalysis.run(cases).findings()))
        .containsExactlyInAnyOrderElementsOf(Cases.expected(cases));
  }

  @Test
  void everySuggestedFixCompilesAndRemovesItsFinding() throws IOException {
    List<Source> cases = Cases.all();
    List<Finding> fixable =
        FlowAnalysis.run(cases).findings().stream()
            .filter(finding -> !finding.fix().isEmpty())
            .toList();
    Set<Path> toFix =
        fixable.stream().map(finding -> finding.location().file()).collect(Collectors.toSet());
    List<Path> copies = new ArrayList<>();
    for (Path file : toFix) {
      Path copy = folder.resolve(file.getParent().getFileName()).resolve(file.getFileName());
      Files.createDirectories(copy.getParent());
      copies.add(Files.copy(file, copy));
    }
    int before =
        Cases.expected(cases.stream().filter(source -> toFix.contains(source.path())).toList())
            .size();

    Javac.compile(
        copies, folder, "-XepPatchChecks:IdempotencyKeyRegenerated -XepPatchLocation:IN_PLACE");
    Javac patched = Javac.compile(copies, folder, "");

    assertThat(fixable).hasSizeGreaterThan(40);
    assertThat(patched.errors()).isEmpty();
    assertThat(patched.marks())
        .filteredOn(mark -> !mark.endsWith("weak_source"))
        .hasSizeLessThanOrEqualTo(before - fixable.size());
  }
}
