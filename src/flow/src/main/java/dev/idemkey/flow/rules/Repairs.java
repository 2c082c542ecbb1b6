package dev.idemkey.flow.rules;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.idemkey.core.TextEdit;
import dev.idemkey.flow.run.Draw;
import dev.idemkey.flow.run.Step;
import dev.idemkey.flow.run.Value;
import dev.idemkey.flow.source.Library;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the edits that keep one key through a retry. Where there is any doubt it writes none. */
final class Repairs {

  private final Site file;
  private final String text;
  private final RetryRegion region;

  private final String newVariable;

  private Repairs(Site file, RetryRegion region, String newVariable) {
    this.newVariable = newVariable;
    this.file = file;
    this.text = file.unit().parsed().text();
    this.region = region;
  }

  /** Moves the draw at a site to before the retry. */
  static List<TextEdit> drawBefore(Step retry, Site site, Draw draw, Value firstKey) {
    TreePath path = site.path();
    RetryRegion region =
        path == null
            ? null
            : RetryRegion.around(path, retry, draw.step().path(), site).orElse(null);
    if (path == null
        || region == null
        || draw.source() == Draw.Source.COUNTER
        || needsNewKeyAtTimes(region)) {
      return List.of();
    }
    // A draw that replaces an earlier key after a failure would still differ from it when moved.
    if (retry.kind() != Step.Kind.CATCH
        && firstKey.origins().stream()
            .noneMatch(
                part -> part.is(Value.Kind.DRAWN) && part.draw().site().equals(draw.site()))) {
      return List.of();
    }
    Repairs repairs =
        new Repairs(
            site, region, draw.source() == Draw.Source.CLOCK ? "startedAt" : "idempotencyKey");
    if (path.getParentPath().getLeaf() instanceof ExpressionStatementTree) {
      return retry.kind() == Step.Kind.LOOP
              && site.equals(draw.site())
              && region.isIndependent(path.getLeaf())
          ? repairs.move(path.getParentPath())
          : List.of();
    }
    TreePath drawn = withToString(path);
    String type =
        site.equals(draw.site()) || isPlainHelper(site, draw)
            ? typeOf(drawn.getLeaf(), site.equals(draw.site()))
            : null;
    if (type == null || !region.isIndependent(drawn.getLeaf())) {
      return List.of();
    }
    if (retry.kind() != Step.Kind.CATCH) {
      return repairs.hoist(drawn, type);
    }
    return region.repeated() instanceof TryTree attempt
        ? repairs.shareWithFirstAttempt(attempt, drawn, type, firstKey)
        : List.of();
  }

  /** Turns {@code base + "-" + attempt} into {@code base}. */
  static List<TextEdit> dropCount(Site site, Value key, Value count) {
    List<Value> parts = key.parts();
    int size = parts.size();
    if (!key.is(Value.Kind.TEXT)
        || size < 3
        || !parts.get(size - 1).equals(count)
        || parts.get(size - 2).string() == null
        || !(site.tree() instanceof BinaryTree whole
            && whole.getLeftOperand() instanceof BinaryTree rest
            && rest.getRightOperand() instanceof LiteralTree)
        || Syntax.assigned(Syntax.bare(whole.getRightOperand())) != null) {
      return List.of();
    }
    // What is left must be a string, and unique without the count.
    boolean text =
        size > 3
            || parts.get(0).name().equals("toString")
            || parts.get(0).typeName().equals("java.lang.String");
    boolean unique =
        parts.subList(0, size - 2).stream()
            .flatMap(part -> part.origins().stream())
            .anyMatch(
                part -> part.is(Value.Kind.DRAWN) && part.draw().source() == Draw.Source.UUID);
    return text && unique
        ? List.of(new TextEdit(site.with(rest.getLeftOperand()).end(), site.end(), ""))
        : List.of();
  }

  private List<TextEdit> hoist(TreePath drawn, String type) {
    if (drawn.getParentPath().getLeaf() instanceof VariableTree variable) {
      String name = variable.getName().toString();
      boolean free =
          RetryRegion.uses(region.member(), name)
              == RetryRegion.uses(drawn.getParentPath().getParentPath().getLeaf(), name);
      List<TextEdit> moved =
          free && isOnlyDeclaration(name) && !isAssigned(name)
              ? move(drawn.getParentPath())
              : List.of();
      if (!moved.isEmpty()) {
        return moved;
      }
    }
    return introduce(type, List.of(file.with(drawn.getLeaf())));
  }

  private List<TextEdit> shareWithFirstAttempt(
      TryTree attempt, TreePath drawn, String type, Value firstKey) {
    Site second = file.with(drawn.getLeaf());
    Site block = file.with(attempt.getBlock());
    List<Value> draws =
        firstKey.origins().stream().filter(part -> part.is(Value.Kind.DRAWN)).toList();
    Site place = draws.size() == 1 ? Reporter.placeOf(draws.get(0).draw(), firstKey.sink()) : null;
    TreePath path = place == null || !block.encloses(place) ? null : place.path();
    if (path == null
        || draws.get(0).draw().step().path().stream()
            .anyMatch(step -> step.kind() != Step.Kind.CALL && block.encloses(step.site()))) {
      return List.of();
    }
    Site first = file.with(withToString(path).getLeaf());
    return first.text().equals(second.text()) ? introduce(type, List.of(first, second)) : List.of();
  }

  private List<TextEdit> introduce(String type, List<Site> uses) {
    String name = newVariable;
    for (int suffix = 2; RetryRegion.uses(region.member(), name) > 0; suffix++) {
      name = newVariable + suffix;
    }
    List<TextEdit> edits =
        new ArrayList<>(
            List.of(beforeRegion(type + " " + name + " = " + uses.get(0).text() + ";")));
    for (Site use : uses) {
      edits.add(new TextEdit(use.start(), use.end(), name));
    }
    return edits;
  }

  /** Moves a statement that has its lines to itself. */
  private List<TextEdit> move(TreePath statement) {
    Site site = file.with(statement.getLeaf());
    int lineStart = text.lastIndexOf('\n', site.start()) + 1;
    int lineEnd = text.indexOf('\n', site.end()) + 1;
    boolean alone =
        lineEnd > 0
            && text.substring(lineStart, site.start()).isBlank()
            && text.substring(site.end(), lineEnd).isBlank()
            && site.text().endsWith(";");
    boolean single =
        !(statement.getLeaf() instanceof VariableTree variable)
            || !text.substring(site.start(), file.with(variable.getInitializer()).start())
                .contains(",");
    return alone && single && statement.getParentPath().getLeaf() instanceof BlockTree
        ? List.of(beforeRegion(site.text()), new TextEdit(lineStart, lineEnd, ""))
        : List.of();
  }

  private TextEdit beforeRegion(String statement) {
    int start = file.with(region.anchor().getLeaf()).start();
    String indent = text.substring(text.lastIndexOf('\n', start) + 1, start);
    return new TextEdit(
        start,
        start,
        statement + (indent.isBlank() ? (text.contains("\r\n") ? "\r\n" : "\n") + indent : " "));
  }

  private boolean isOnlyDeclaration(String name) {
    List<Tree> declarations = new ArrayList<>();
    Syntax.forEach(
        region.member(),
        tree -> {
          if (tree instanceof VariableTree variable && variable.getName().contentEquals(name)) {
            declarations.add(tree);
          }
        });
    return declarations.size() == 1;
  }

  private boolean isAssigned(String name) {
    Set<String> assigned = new HashSet<>();
    Syntax.forEach(
        region.repeated(), tree -> assigned.add(Syntax.dottedName(Syntax.assigned(tree))));
    return assigned.contains(name);
  }

  /** A loop that also goes on after a refusal must then send a new key, so it cannot keep one. */
  private static boolean needsNewKeyAtTimes(RetryRegion region) {
    List<Tree> refusals = new ArrayList<>();
    Syntax.forEach(
        region.repeated(),
        tree -> {
          boolean goesOn =
              tree instanceof CatchTree handler
                  && handler.getBlock().getStatements().stream()
                      .noneMatch(
                          statement ->
                              statement instanceof ThrowTree
                                  || statement instanceof ReturnTree
                                  || statement instanceof BreakTree)
                  && Syntax.spellings(handler.getParameter().getType()).stream()
                      .anyMatch(
                          type ->
                              !type.startsWith("Interrupted")
                                  && Library.builtIn().has(Word.DEFINITE, type));
          if (goesOn
              || (tree instanceof LiteralTree literal && Objects.equals(literal.getValue(), 409))) {
            refusals.add(tree);
          }
        });
    return !refusals.isEmpty();
  }

  private static TreePath withToString(TreePath draw) {
    TreePath parent = draw.getParentPath();
    return parent.getLeaf() instanceof MemberSelectTree select
            && select.getIdentifier().contentEquals("toString")
            && parent.getParentPath().getLeaf() instanceof MethodInvocationTree call
            && call.getArguments().isEmpty()
        ? parent.getParentPath()
        : draw;
  }

  /** Returns whether the site calls a method that only returns a new string, and throws nothing. */
  private static boolean isPlainHelper(Site site, Draw draw) {
    TreePath path = draw.site().path();
    List<Step> steps = draw.step().path();
    if (path == null
        || !steps.get(steps.size() - 1).site().equals(site)
        || !(site.tree() instanceof MethodInvocationTree call)
        || !call.getArguments().isEmpty()) {
      return false;
    }
    return RetryRegion.memberOf(path) instanceof MethodTree method
        && method.getThrows().isEmpty()
        && method.getBody().getStatements().size() == 1
        && Syntax.lastName(method.getReturnType()).equals("String");
  }

  /** Spells the type out, since the project may be older than {@code var}. */
  private static @Nullable String typeOf(Tree drawn, boolean direct) {
    String method = Syntax.lastName(drawn);
    if (!direct || method.equals("toString")) {
      return "String";
    }
    String owner =
        drawn instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree select
            ? Syntax.dottedName(select.getExpression())
            : "";
    if (method.equals("currentTimeMillis") || method.equals("nanoTime")) {
      return "long";
    }
    return (method.equals("randomUUID") && owner.endsWith("UUID"))
            || (method.equals("now") && !owner.isEmpty())
        ? owner
        : null;
  }
}
