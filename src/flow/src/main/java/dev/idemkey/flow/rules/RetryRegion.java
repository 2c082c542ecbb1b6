package dev.idemkey.flow.rules;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.idemkey.flow.run.Step;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Syntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The loop or lambda that a retry runs again, where code may certainly move to just before it.
 *
 * @param repeated the loop, lambda or {@code try}
 * @param anchor the statement of a block that holds it, and that runs once for each operation
 */
record RetryRegion(Tree repeated, TreePath anchor) {
  private static final Set<String> ONE_ITEM = Set.of("Mono", "Single", "Maybe", "Uni");
  private static final Pattern MANY_ITEMS =
      Pattern.compile(".*(Many|Iterable|[fF]lux|Observable|Flowable|Multi|repeat|expand).*");
  private static final Pattern FUNCTION_TYPE =
      Pattern.compile(".*(Supplier|Function|Callable|Runnable|Consumer|Operator)");

  /** Returns the region around a place that the steps lead to, if there is a safe one. */
  static Optional<RetryRegion> around(TreePath place, Step retry, List<Step> steps, Site site) {
    List<Step> inside =
        steps.contains(retry) ? steps.subList(steps.indexOf(retry), steps.size()) : List.of();
    if (inside.isEmpty()
        || !EnumSet.of(Step.Kind.LOOP, Step.Kind.RETRY, Step.Kind.CATCH).contains(retry.kind())
        || inside.stream().skip(1).anyMatch(RetryRegion::iterates)) {
      return Optional.empty();
    }
    Set<Tree> repeated =
        inside.stream().map(step -> step.site().tree()).collect(Collectors.toSet());
    TreePath region = null;
    for (TreePath path = place;
        !(path.getLeaf() instanceof MethodTree || path.getLeaf() instanceof ClassTree);
        path = path.getParentPath()) {
      Tree tree = path.getLeaf();
      if (tree.equals(retry.site().tree())
          ? !(tree instanceof ExpressionTree)
          : tree instanceof LambdaExpressionTree && repeated.contains(tree)) {
        region = tree instanceof CatchTree ? path.getParentPath() : path;
      }
    }
    TreePath anchor = region == null ? null : statementOf(region);
    if (region == null
        || anchor == null
        || (region.getLeaf() instanceof LambdaExpressionTree
            && !servesOneOperation(region, anchor, retry, steps, site))) {
      return Optional.empty();
    }
    return Optional.of(new RetryRegion(region.getLeaf(), anchor));
  }

  /** Returns whether an expression means the same just before the region as inside it. */
  boolean isIndependent(Tree expression) {
    Set<String> own = new HashSet<>();
    Syntax.forEach(
        anchor.getLeaf(),
        tree ->
            own.add(
                tree instanceof VariableTree variable
                    ? variable.getName().toString()
                    : Syntax.lastName(Syntax.assigned(tree))));
    Set<String> used = new HashSet<>();
    Syntax.forEach(
        expression,
        tree -> {
          if (tree instanceof IdentifierTree identifier) {
            used.add(identifier.getName().toString());
          }
        });
    return Collections.disjoint(own, used);
  }

  /** Returns the enclosing method, or the class for an initialiser. */
  Tree member() {
    return memberOf(anchor);
  }

  /** Returns the nearest method or class around a place. */
  static Tree memberOf(TreePath place) {
    TreePath path = place;
    while (!(path.getLeaf() instanceof MethodTree || path.getLeaf() instanceof ClassTree)) {
      path = path.getParentPath();
    }
    return path.getLeaf();
  }

  /** Returns how often a name is declared or used in a tree. */
  static int uses(Tree root, String name) {
    List<Tree> uses = new ArrayList<>();
    Syntax.forEach(
        root,
        tree -> {
          if (tree instanceof VariableTree variable
              ? variable.getName().contentEquals(name)
              : tree instanceof IdentifierTree identifier
                  && identifier.getName().contentEquals(name)) {
            uses.add(tree);
          }
        });
    return uses.size();
  }

  private static boolean iterates(Step step) {
    return step.kind() == Step.Kind.LOOP || step.kind() == Step.Kind.EACH;
  }

  private static @Nullable TreePath statementOf(TreePath region) {
    TreePath path = region;
    while (!(path.getLeaf() instanceof StatementTree)
        || path.getParentPath().getLeaf() instanceof LabeledStatementTree) {
      path = path.getParentPath();
      if (path.getLeaf() instanceof LambdaExpressionTree) {
        return null;
      }
    }
    return path.getParentPath().getLeaf() instanceof BlockTree ? path : null;
  }

  /** Returns whether a lambda is made for one operation and used for no other. */
  private static boolean servesOneOperation(
      TreePath lambda, TreePath anchor, Step retry, List<Step> steps, Site site) {
    RetryRegion region = new RetryRegion(lambda.getLeaf(), anchor);
    Site statement = site.with(anchor.getLeaf());
    if (!(region.member() instanceof MethodTree method)
        || FUNCTION_TYPE.matcher(Syntax.lastName(method.getReturnType())).matches()) {
      return false;
    }
    List<Step> leading =
        steps.subList(0, steps.indexOf(retry) + 1).stream()
            .filter(step -> !step.site().encloses(statement))
            .dropWhile(step -> !site.with(method).encloses(step.site()))
            .toList();
    if (leading.isEmpty()
        || leading.stream().anyMatch(step -> iterates(step) && !step.equals(retry))) {
      return false;
    }
    boolean usedAtOnce =
        statement.encloses(leading.get(0).site())
            && !(anchor.getLeaf() instanceof ExpressionStatementTree plain
                && plain.getExpression() instanceof AssignmentTree assignment
                && !isLocal(assignment, method));
    boolean keptForOneUse =
        anchor.getLeaf() instanceof VariableTree variable
            && uses(method, variable.getName().toString()) == 2
            && retry.kind() == Step.Kind.RETRY
            && !isInterceptor(steps, retry);
    return (usedAtOnce || keptForOneUse) && getsOneItem(lambda, retry);
  }

  /** A lambda that a send reaches, and not the retry itself, belongs to a client. */
  private static boolean isInterceptor(List<Step> steps, Step retry) {
    return steps.stream()
            .skip(steps.indexOf(retry))
            .filter(step -> step.kind() == Step.Kind.LAMBDA)
            .count()
        > 1;
  }

  private static boolean isLocal(AssignmentTree assignment, MethodTree method) {
    String name = Syntax.dottedName(assignment.getVariable());
    Set<String> locals = new HashSet<>();
    Syntax.forEach(
        method,
        tree ->
            locals.add(
                tree instanceof VariableTree variable ? variable.getName().toString() : "."));
    return locals.contains(name);
  }

  /** An operator's lambda may be applied to many items, each of which needs its own key. */
  private static boolean getsOneItem(TreePath lambda, Step retry) {
    Tree user = lambda.getParentPath().getLeaf();
    if (((LambdaExpressionTree) lambda.getLeaf()).getParameters().isEmpty()
        || user.equals(retry.site().tree())) {
      return true;
    }
    Tree link = user;
    while (link instanceof MethodInvocationTree call
        && call.getMethodSelect() instanceof MemberSelectTree select
        && !MANY_ITEMS.matcher(Syntax.lastName(call)).matches()) {
      link = select.getExpression();
    }
    return ONE_ITEM.contains(Syntax.dottedName(link));
  }
}
