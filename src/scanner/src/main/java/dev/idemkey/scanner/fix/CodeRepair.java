package dev.idemkey.scanner.fix;

import dev.idemkey.core.Finding;
import dev.idemkey.core.TextEdit;
import dev.idemkey.flow.FlowAnalysis;
import dev.idemkey.scanner.CodeBase;
import dev.idemkey.scanner.CodeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Applies the analysis's edits in memory. Those of two findings may overlap, so it applies the ones
 * that do not and analyses again, until none is left.
 */
final class CodeRepair {
  /** Each round mends a finding, so this ends only a fix that does not mend its own. */
  private static final int MOST_ROUNDS = 50;

  private final Map<Path, CodeFile> sources = new TreeMap<>();
  private final Set<Path> edited = new TreeSet<>();
  private final List<Finding> repaired = new ArrayList<>();
  private List<Finding> left;

  CodeRepair(CodeBase code) throws IOException {
    for (CodeFile source : code.sources()) {
      sources.put(source.path(), source);
    }
    left = checkedOnly(code.findings());
    for (int round = 0; round < MOST_ROUNDS && applyEdits(); round++) {
      left = checkedOnly(FlowAnalysis.run(List.copyOf(sources.values())).findings());
    }
  }

  /** Returns the files that changed, with their new text. */
  List<CodeFile> edited() {
    return edited.stream().map(this::source).toList();
  }

  List<Finding> repaired() {
    return repaired;
  }

  /** Returns the findings for which no edit is certain. */
  List<Finding> left() {
    return left;
  }

  private List<Finding> checkedOnly(List<Finding> findings) {
    return findings.stream()
        .filter(finding -> sources.containsKey(finding.location().file()))
        .filter(finding -> source(finding.location().file()).file().checked())
        .sorted(Finding.ORDER)
        .toList();
  }

  private boolean applyEdits() throws IOException {
    Map<Path, List<TextEdit>> taken = new HashMap<>();
    for (Finding finding : left) {
      if (!finding.fix().isEmpty()) {
        List<TextEdit> edits =
            taken.computeIfAbsent(finding.location().file(), file -> new ArrayList<>());
        if (finding.fix().stream().noneMatch(edit -> touchesAny(edit, edits))) {
          edits.addAll(finding.fix());
          repaired.add(finding);
        }
      }
    }
    for (Map.Entry<Path, List<TextEdit>> file : taken.entrySet()) {
      CodeFile source = source(file.getKey());
      sources.put(source.path(), source.withText(apply(file.getValue(), source.text())));
      edited.add(source.path());
    }
    return !taken.isEmpty();
  }

  /** Two insertions at one place count: each chose its variable's name without the other. */
  private static boolean touchesAny(TextEdit edit, List<TextEdit> others) {
    return others.stream()
        .anyMatch(other -> edit.start() <= other.end() && other.start() <= edit.end());
  }

  private static String apply(List<TextEdit> edits, String text) {
    edits.sort(Comparator.comparingInt(TextEdit::start).thenComparingInt(TextEdit::end));
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (TextEdit edit : edits) {
      result.append(text, copied, edit.start()).append(edit.replacement());
      copied = edit.end();
    }
    return result.append(text, copied, text.length()).toString();
  }

  private CodeFile source(Path path) {
    return Objects.requireNonNull(sources.get(path));
  }
}
