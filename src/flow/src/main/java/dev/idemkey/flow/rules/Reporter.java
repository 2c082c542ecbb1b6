package dev.idemkey.flow.rules;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.idemkey.core.Finding;
import dev.idemkey.core.Rule;
import dev.idemkey.core.SensitiveData;
import dev.idemkey.core.Severity;
import dev.idemkey.core.Suppressions;
import dev.idemkey.core.TextEdit;
import dev.idemkey.flow.run.Draw;
import dev.idemkey.flow.run.Sink;
import dev.idemkey.flow.run.Step;
import dev.idemkey.flow.run.Value;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Syntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Turns places in trees into findings, unless the settings or the code silence them. */
final class Reporter {
  final List<Finding> certain = new ArrayList<>();
  final List<Finding> unlessCalled = new ArrayList<>();
  private final Set<List<Object>> reported = new HashSet<>();

  /** A finding before it has a place in a file. */
  static final class Draft {
    private final Rule rule;
    private final Site site;
    private final String message;
    private final String advice;
    private final Map<Site, String> notes = new LinkedHashMap<>();
    private Supplier<List<TextEdit>> fix = List::of;
    private boolean tentative;

    Draft(Rule rule, Site site, String message, String advice) {
      this.rule = rule;
      this.site = site;
      this.message = message;
      this.advice = advice;
    }

    @CanIgnoreReturnValue
    Draft note(Site place, String label) {
      if (place.isWritten()) {
        notes.putIfAbsent(place, label);
      }
      return this;
    }

    @CanIgnoreReturnValue
    Draft fix(Supplier<List<TextEdit>> edits) {
      fix = edits;
      return this;
    }

    @CanIgnoreReturnValue
    Draft unlessCalled(boolean callersDecide) {
      tentative = callersDecide;
      return this;
    }
  }

  /**
   * Returns the place to change for a draw: the last one that it shares with the key's sink. A
   * helper that only draws is innocent; its call is not.
   */
  static Site placeOf(Draw draw, Sink sink) {
    List<Step> own = draw.step().apartFrom(sink.step());
    return own.stream()
        .filter(step -> step.kind() == Step.Kind.CALL && step.site().isWritten())
        .map(Step::site)
        .findFirst()
        .orElse(draw.site());
  }

  /** Returns the expression that made a key's value, or else the place where it became a key. */
  static Site placeOf(Value value, Sink sink) {
    Site site = value.site();
    return site != null && site.isWritten() ? site : sink.site();
  }

  /** Returns "line 38", with the file's name if that is not the finding's. */
  static String lineOf(Site site, Site finding) {
    int line = site.location().line();
    return site.unit().equals(finding.unit())
        ? "line " + line
        : site.unit().source().path().getFileName() + ":" + line;
  }

  void report(Draft draft) {
    Site site = draft.site;
    Severity severity = site.unit().source().settings().severity(draft.rule, Severity.WARNING);
    if (severity == Severity.OFF
        || !site.isWritten()
        || !reported.add(List.of(draft.rule, site, draft.tentative))) {
      return;
    }
    TreePath path = site.path();
    if (path == null || isSuppressed(draft.rule, site, path)) {
      return;
    }
    List<Finding.Note> notes = new ArrayList<>();
    draft.notes.forEach(
        (place, label) ->
            notes.add(
                new Finding.Note(place.location(), label, SensitiveData.mask(place.line(0)))));
    (draft.tentative ? unlessCalled : certain)
        .add(
            new Finding(
                draft.rule,
                severity,
                site.location(),
                draft.message,
                draft.advice,
                subject(site, path),
                notes,
                draft.fix.get()));
  }

  /** Names the member and the code, which stay the same when lines move or are wrapped anew. */
  private static String subject(Site site, TreePath path) {
    String member = "";
    for (Tree tree : path) {
      if (tree instanceof MethodTree method && member.isEmpty()) {
        member = method.getName().toString();
      }
    }
    String code = SensitiveData.mask(site.text()).replaceAll("\\s+", "").replaceAll("\\*+", "*");
    return (member + " " + code.substring(0, Math.min(code.length(), 100))).strip();
  }

  private static boolean isSuppressed(Rule rule, Site site, TreePath path) {
    boolean inStatement = true;
    for (Tree tree : path) {
      // A comment above a statement covers the lines that it is wrapped onto.
      Site enclosing = site.with(tree);
      if (inStatement
          && enclosing.isWritten()
          && Suppressions.byComment(rule, enclosing.line(0), enclosing.line(-1))) {
        return true;
      }
      inStatement &= !(tree instanceof StatementTree);
      ModifiersTree modifiers =
          tree instanceof ClassTree type
              ? type.getModifiers()
              : tree instanceof MethodTree method
                  ? method.getModifiers()
                  : tree instanceof VariableTree variable ? variable.getModifiers() : null;
      if (modifiers != null && enclosing.isWritten() && silences(modifiers, rule)) {
        return true;
      }
    }
    return false;
  }

  private static boolean silences(ModifiersTree modifiers, Rule rule) {
    // Nobody edits generated code, so a finding there helps no one.
    return Syntax.annotation(modifiers, "Generated").isPresent()
        || Syntax.annotation(modifiers, "SuppressWarnings").stream()
            .flatMap(annotation -> Syntax.spellings(annotation).stream())
            .anyMatch(name -> Suppressions.byName(rule, name));
  }
}
