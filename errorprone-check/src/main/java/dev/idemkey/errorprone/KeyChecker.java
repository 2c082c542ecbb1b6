package dev.idemkey.errorprone;

import com.google.errorprone.BugPattern;
import com.google.errorprone.VisitorState;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.fixes.SuggestedFix;
import com.google.errorprone.matchers.Description;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import dev.idemkey.core.Finding;
import dev.idemkey.core.Location;
import dev.idemkey.core.Printable;
import dev.idemkey.core.Severity;
import dev.idemkey.flow.source.Syntax;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Reports its share of the findings of the one analysis that all checks have in common. */
abstract class KeyChecker extends BugChecker implements BugChecker.CompilationUnitTreeMatcher {
  private static final long serialVersionUID = 1;

  @Override
  public Description matchCompilationUnit(CompilationUnitTree unit, VisitorState state) {
    for (Finding finding : Compilation.of(state).findingsIn(unit)) {
      if (canonicalName().equals(finding.rule().checkName())) {
        state.reportMatch(describe(finding, treeAt(finding.location(), unit, state)));
      }
    }
    return Description.NO_MATCH;
  }

  // One check covers several rules, so only an override can give each rule its own severity.
  @SuppressWarnings("RestrictedApi")
  private Description describe(Finding finding, Tree tree) {
    Description.Builder description = buildDescription(tree).setMessage(message(finding));
    if (finding.severity() == Severity.ERROR) {
      description.overrideSeverity(BugPattern.SeverityLevel.ERROR);
    }
    if (!finding.fix().isEmpty()) {
      SuggestedFix.Builder fix = SuggestedFix.builder();
      finding.fix().forEach(edit -> fix.replace(edit.start(), edit.end(), edit.replacement()));
      description.addFix(fix.build());
    }
    return description.build();
  }

  private static String message(Finding finding) {
    StringBuilder message = new StringBuilder(finding.message() + " [" + finding.rule().id() + "]");
    for (Finding.Note note : finding.notes()) {
      message
          .append("\n    ")
          .append(note.label())
          .append(": ")
          .append(Printable.text(String.valueOf(note.location().file().getFileName())))
          .append(':')
          .append(note.location().line());
    }
    return message
        + "\n    "
        + finding.advice()
        + "\n    See "
        + finding.rule().page()
        + " in idemkey's manual.";
  }

  /** Returns the smallest tree that covers a location. */
  private static Tree treeAt(Location location, CompilationUnitTree unit, VisitorState state) {
    long start = unit.getLineMap().getStartPosition(location.line()) + location.column() - 1;
    long end = unit.getLineMap().getStartPosition(location.endLine()) + location.endColumn() - 1;
    SourcePositions positions = Compilation.trees(state).getSourcePositions();
    Deque<Tree> covering = new ArrayDeque<>(List.of(unit));
    Syntax.forEach(
        unit,
        tree -> {
          if (positions.getStartPosition(unit, tree) <= start
              && end <= positions.getEndPosition(unit, tree)) {
            covering.push(tree);
          }
        });
    return covering.getFirst();
  }
}
