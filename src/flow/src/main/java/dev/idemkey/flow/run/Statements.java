package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import dev.idemkey.flow.run.Paths.End;
import dev.idemkey.flow.run.Paths.Way;
import dev.idemkey.flow.source.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Executes statements. A loop that sends runs twice, which shows what its passes share. */
final class Statements {
  private final Run run;

  Statements(Run run) {
    this.run = run;
  }

  /** Executes a method's or lambda's body, and returns its result. */
  Value body(Tree body, Scope scope) {
    if (body instanceof ExpressionTree expression) {
      return run.expressions.evaluate(expression, scope);
    }
    int mark = run.paths.jumps.size();
    Value end = execute((StatementTree) body, scope);
    return run.paths.land(run.paths.take(mark, jump -> jump.way() == Way.RETURN), end);
  }

  /** Executes a statement. The result only lets it stand where a value is expected. */
  @CanIgnoreReturnValue
  Value execute(@Nullable StatementTree tree, Scope scope) {
    if (tree != null && run.paths.reachable()) {
      run.spend(1);
      dispatch(tree, scope, "");
    }
    return run.expressions.nothing;
  }

  private void dispatch(StatementTree tree, Scope scope, String label) {
    if (tree instanceof ExpressionStatementTree statement) {
      run.foreign.discard(evaluate(statement.getExpression(), scope));
    } else if (tree instanceof VariableTree variable) {
      run.variables.declare(variable, evaluate(variable.getInitializer(), scope), scope);
    } else if (tree instanceof BlockTree block) {
      Scope inner = scope.block();
      block.getStatements().forEach(statement -> execute(statement, inner));
    } else if (tree instanceof IfTree choice) {
      run.paths.branch(
          evaluate(choice.getCondition(), scope),
          () -> execute(choice.getThenStatement(), scope),
          () -> execute(choice.getElseStatement(), scope));
    } else if (tree instanceof TryTree attempt) {
      run.exceptions.execute(attempt, scope);
    } else if (tree instanceof SwitchTree choice) {
      select(choice.getExpression(), choice.getCases(), scope, Way.BREAK);
    } else if (tree instanceof SynchronizedTree locked) {
      execute(locked.getBlock(), scope);
    } else if (tree instanceof LabeledStatementTree labelled) {
      String name = labelled.getLabel().toString();
      int mark = run.paths.jumps.size();
      dispatch(labelled.getStatement(), scope, name);
      run.paths.land(
          run.paths.take(mark, jump -> jump.way() == Way.BREAK && jump.label().equals(name)),
          run.expressions.nothing);
    } else {
      jump(tree, scope);
      loop(tree, scope.block(), label);
    }
  }

  private void jump(StatementTree tree, Scope scope) {
    Value nothing = run.expressions.nothing;
    if (tree instanceof ReturnTree exit) {
      run.paths.jump(Way.RETURN, "", evaluate(exit.getExpression(), scope));
    } else if (tree instanceof ThrowTree exit) {
      run.paths.jump(Way.THROW, "", evaluate(exit.getExpression(), scope));
    } else if (tree instanceof YieldTree exit) {
      run.paths.jump(Way.YIELD, "", evaluate(exit.getValue(), scope));
    } else if (tree instanceof BreakTree exit) {
      run.paths.jump(Way.BREAK, Objects.toString(exit.getLabel(), ""), nothing);
    } else if (tree instanceof ContinueTree exit) {
      run.paths.jump(Way.CONTINUE, Objects.toString(exit.getLabel(), ""), nothing);
    }
  }

  private void loop(StatementTree tree, Scope scope, String label) {
    Site site = scope.site(tree);
    Value always = Value.constant(true);
    if (tree instanceof WhileLoopTree loop) {
      repeat(
          site,
          label,
          pass -> evaluate(loop.getCondition(), scope),
          pass -> execute(loop.getStatement(), scope),
          () -> {});
    } else if (tree instanceof DoWhileLoopTree loop) {
      repeat(
          site,
          label,
          pass -> pass == 1 ? always : evaluate(loop.getCondition(), scope),
          pass -> execute(loop.getStatement(), scope),
          () -> {});
    } else if (tree instanceof ForLoopTree loop) {
      loop.getInitializer().forEach(statement -> execute(statement, scope));
      repeat(
          site,
          label,
          pass -> loop.getCondition() == null ? always : evaluate(loop.getCondition(), scope),
          pass -> execute(loop.getStatement(), scope),
          () -> loop.getUpdate().forEach(statement -> execute(statement, scope)));
    } else if (tree instanceof EnhancedForLoopTree loop) {
      List<Value> items = run.containers.itemsOf(evaluate(loop.getExpression(), scope));
      repeat(
          site,
          label,
          pass ->
              pass > items.size()
                  ? Value.constant(false)
                  : items.size() == 1 ? always : Value.unknown(),
          pass -> {
            Scope inner = scope.block();
            run.variables.declare(loop.getVariable(), items.get(pass - 1), inner);
            return execute(loop.getStatement(), inner);
          },
          () -> {});
    }
  }

  private void repeat(
      Site site,
      String label,
      IntFunction<Value> condition,
      IntFunction<Value> body,
      Runnable update) {
    Paths paths = run.paths;
    Value nothing = run.expressions.nothing;
    int mark = paths.jumps.size();
    int sendsBefore = run.wire.sent.size();
    List<End> exits = new ArrayList<>();
    for (int pass = 1;
        pass <= 2 && paths.reachable() && (pass == 1 || run.wire.sent.size() > sendsBefore);
        pass++) {
      int current = pass;
      Value test = run.at(Step.Kind.LOOP, site, pass, () -> condition.apply(current));
      Boolean holds = run.conditions.decide(test);
      if (Boolean.FALSE.equals(holds)) {
        break;
      }
      if (holds == null) {
        exits.add(new End(paths.state.where(test, false), nothing));
        paths.state = paths.state.where(test, true);
      }
      run.at(
          Step.Kind.LOOP,
          site,
          pass,
          () -> {
            Value end = body.apply(current);
            paths.land(
                paths.take(
                    mark,
                    jump ->
                        jump.way() == Way.CONTINUE
                            && (jump.label().isEmpty() || jump.label().equals(label))),
                end);
            update.run();
            return end;
          });
    }
    exits.add(new End(paths.state, nothing));
    paths.meet(exits);
    paths.land(
        paths.take(mark, jump -> jump.way() == Way.BREAK && jump.label().isEmpty()), nothing);
  }

  /** Executes a switch, which is left by {@code break} or {@code yield}, and returns its result. */
  @CanIgnoreReturnValue
  Value select(ExpressionTree selector, List<? extends CaseTree> cases, Scope outer, Way exit) {
    Paths paths = run.paths;
    Value selected = evaluate(selector, outer);
    Scope scope = outer.block();
    int mark = paths.jumps.size();
    State unmatched = paths.state;
    paths.state = State.unreachable();
    for (CaseTree branch : cases) {
      State fallen = paths.state;
      paths.state = unmatched;
      Value test = matches(selected, branch, branch.equals(Lists.last(cases)), scope);
      Boolean holds = run.conditions.decide(test);
      paths.state =
          fallen.join(
              holds == null
                  ? unmatched.where(test, true)
                  : holds ? unmatched : State.unreachable());
      unmatched =
          holds == null ? unmatched.where(test, false) : holds ? State.unreachable() : unmatched;
      if (branch.getCaseKind() == CaseTree.CaseKind.STATEMENT) {
        branch.getStatements().forEach(statement -> execute(statement, scope));
      } else if (branch.getBody() instanceof ExpressionTree result) {
        Value value = evaluate(result, scope);
        if (exit == Way.BREAK) {
          run.foreign.discard(value);
        }
        paths.jump(exit, "", value);
      } else {
        paths.jump(exit, "", execute((StatementTree) branch.getBody(), scope));
      }
    }
    if (exit == Way.BREAK) {
      paths.state = paths.state.join(unmatched);
    }
    return paths.land(
        paths.take(mark, jump -> jump.way() == exit && jump.label().isEmpty()),
        run.expressions.nothing);
  }

  private Value matches(Value selected, CaseTree branch, boolean last, Scope scope) {
    if (branch.getExpressions().isEmpty()) {
      // A default or, on a newer compiler, a pattern.
      return last ? Value.constant(true) : Value.computed("matches", selected);
    }
    Value any = Value.constant(false);
    for (ExpressionTree label : branch.getExpressions()) {
      any = run.conditions.or(any, run.conditions.equal(selected, evaluate(label, scope)));
    }
    return any;
  }

  private Value evaluate(@Nullable ExpressionTree tree, Scope scope) {
    return run.expressions.evaluate(tree, scope);
  }
}
