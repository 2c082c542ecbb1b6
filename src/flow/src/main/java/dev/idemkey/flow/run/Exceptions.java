package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnionTypeTree;
import com.sun.source.tree.VariableTree;
import dev.idemkey.flow.run.Paths.End;
import dev.idemkey.flow.run.Paths.Jump;
import dev.idemkey.flow.run.Paths.Way;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.TypeRef;
import dev.idemkey.flow.source.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Executes {@code try}, and the handlers that libraries take. */
final class Exceptions {
  private static final Set<String> CATCH_ALL = Set.of("Throwable", "Exception", "RuntimeException");

  private final Run run;

  Exceptions(Run run) {
    this.run = run;
  }

  void execute(TryTree tree, Scope outer) {
    Paths paths = run.paths;
    int mark = paths.jumps.size();
    State before = paths.state.copy();
    Supplier<Value> block =
        () -> {
          Scope scope = outer.block();
          for (Tree resource : tree.getResources()) {
            if (resource instanceof VariableTree variable) {
              run.statements.execute(variable, scope);
            }
          }
          return run.statements.execute(tree.getBlock(), scope);
        };
    Value nothing = tree.getCatches().isEmpty() ? block.get() : paths.handled(block);
    List<End> ends = new ArrayList<>(List.of(new End(paths.state, nothing)));
    List<Jump> failures = new ArrayList<>(paths.takeFailures(mark, before));
    boolean leftOtherwise =
        paths.reachable()
            || !failures.isEmpty()
            || paths.jumps.subList(mark, paths.jumps.size()).stream()
                .anyMatch(jump -> jump.way() != Way.THROW);
    if (!leftOtherwise) {
      failures.addAll(paths.take(mark, jump -> true));
    }
    Set<Jump> caught = new HashSet<>();
    for (CatchTree handler : tree.getCatches()) {
      // A timeout has no known type, so each catch that might take it is tried.
      List<Jump> taken =
          failures.stream()
              .filter(
                  jump ->
                      (!caught.contains(jump) || jump.value().is(Value.Kind.RESPONSE))
                          && catches(handler, jump.value(), outer.type))
              .toList();
      caught.addAll(taken);
      if (taken.isEmpty()) {
        paths.aside(before, () -> handle(handler, Value.unknown(), outer));
      } else {
        paths.state = State.unreachable();
        Value exception = paths.land(taken, nothing);
        ends.add(paths.from(paths.state.copy(), () -> handle(handler, exception, outer)));
      }
    }
    failures.removeAll(caught);
    paths.jumps.addAll(failures);
    paths.meet(ends);
    if (tree.getFinallyBlock() != null) {
      finish(tree.getFinallyBlock(), outer, mark);
    }
  }

  /** Runs the code, and the handler with the exception if a send in it fails. */
  Value recover(Site site, Supplier<Value> code, UnaryOperator<Value> handler) {
    Paths paths = run.paths;
    int mark = paths.jumps.size();
    State before = paths.state.copy();
    Value result = paths.handled(code);
    End normal = new End(paths.state, result);
    List<Jump> failures = paths.takeFailures(mark, before);
    if (failures.isEmpty()) {
      paths.aside(
          before,
          () ->
              run.at(
                  Step.Kind.CATCH,
                  site,
                  1,
                  () -> handler.apply(Value.of(Value.Kind.OBJECT, "exception", List.of()))));
      return result;
    }
    paths.state = State.unreachable();
    Value exception = paths.land(failures, result);
    return paths.meet(
        List.of(
            normal,
            paths.from(
                paths.state,
                () -> run.at(Step.Kind.CATCH, site, 1, () -> handler.apply(exception)))));
  }

  /** Runs code on another thread, from which no exception comes back. */
  void detach(Runnable code) {
    Paths paths = run.paths;
    int mark = paths.jumps.size();
    code.run();
    paths.land(paths.take(mark, jump -> jump.way() == Way.THROW), run.expressions.nothing);
  }

  /** Returns whether an exception of this name means that the server has not acted. */
  boolean isDefinite(String exceptionName) {
    return run.library.has(Word.DEFINITE, exceptionName);
  }

  @CanIgnoreReturnValue
  private Value handle(CatchTree handler, Value exception, Scope outer) {
    Scope scope = outer.block();
    scope.declare(handler.getParameter().getName().toString(), null, exception);
    return run.at(
        Step.Kind.CATCH,
        outer.site(handler),
        1,
        () -> run.statements.execute(handler.getBlock(), scope));
  }

  private void finish(BlockTree block, Scope scope, int mark) {
    Paths paths = run.paths;
    State after = paths.state;
    Map<List<Object>, List<Jump>> byTarget = new LinkedHashMap<>();
    paths
        .take(mark, jump -> true)
        .forEach(
            jump ->
                byTarget
                    .computeIfAbsent(
                        List.of(jump.way(), jump.label(), jump.state().sent),
                        target -> new ArrayList<>())
                    .add(jump));
    for (List<Jump> leaving : byTarget.values()) {
      paths.state = State.unreachable();
      Value value = paths.land(leaving, run.expressions.nothing);
      run.statements.execute(block, scope);
      paths.jump(leaving.get(0).way(), leaving.get(0).label(), value);
    }
    paths.state = after;
    run.statements.execute(block, scope);
  }

  private boolean catches(CatchTree handler, Value exception, TypeDecl inside) {
    Tree type = handler.getParameter().getType();
    List<? extends Tree> types =
        type instanceof UnionTypeTree union ? union.getTypeAlternatives() : List.of(type);
    return types.stream()
        .anyMatch(caught -> mayBeA(exception, inside.resolve(Syntax.dottedName(caught))));
  }

  /** Returns whether an exception may be of a type, as far as the sources and the names tell. */
  boolean mayBeA(Value exception, TypeRef type) {
    return exception.alternatives().stream()
        .anyMatch(
            one -> {
              if (CATCH_ALL.contains(type.simpleName())) {
                return true;
              }
              if (one.isForeign() || one.type == null) {
                // A library cannot throw what the project declares.
                return !isDefinite(type.simpleName())
                    && (type.home() == null || one.outcome == null || one.outcome.toProject);
              }
              List<TypeRef> ancestors = new ArrayList<>(List.of(one.type));
              Optional.ofNullable(one.type.decl())
                  .ifPresent(
                      own -> own.hierarchy().forEach(each -> ancestors.addAll(each.supertypes())));
              TypeRef root = Lists.last(ancestors);
              boolean mayInherit =
                  type.home() == null
                      && root.home() == null
                      && !CATCH_ALL.contains(root.simpleName())
                      && !isDefinite(type.simpleName())
                      && !isDefinite(root.simpleName());
              return mayInherit
                  || ancestors.stream()
                      .anyMatch(ancestor -> ancestor.simpleName().equals(type.simpleName()));
            });
  }
}
