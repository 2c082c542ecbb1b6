package dev.idemkey.flow.run;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Syntax;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates expressions. */
final class Expressions {
  private static final long MILLIS_IN_A_MINUTE = 60_000;

  /** The result of a statement, and of a method that returns none. */
  final Value nothing = Value.constant(null);

  private final Run run;

  Expressions(Run run) {
    this.run = run;
  }

  Value evaluate(@Nullable ExpressionTree tree, Scope scope) {
    if (tree == null || !run.paths.reachable()) {
      return nothing;
    }
    run.spend(1);
    if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree) {
      return run.variables.read(tree, scope);
    } else if (tree instanceof MethodInvocationTree call) {
      return run.methods.invoke(call, scope);
    } else if (tree instanceof LiteralTree literal) {
      Value constant =
          Value.constant(
              literal.getValue() instanceof Character character
                  ? character.toString()
                  : literal.getValue());
      constant.site = scope.site(tree);
      return constant;
    } else if (tree instanceof BinaryTree binary) {
      return binary(binary, scope);
    } else if (tree instanceof NewClassTree creation) {
      return run.instances.create(creation, scope);
    } else if (tree instanceof LambdaExpressionTree lambda) {
      return run.functions.lambda(lambda, scope);
    } else if (tree instanceof MemberReferenceTree reference) {
      return run.functions.reference(reference, scope);
    } else if (tree instanceof ParenthesizedTree parenthesized) {
      return evaluate(parenthesized.getExpression(), scope);
    } else if (tree instanceof TypeCastTree cast) {
      return evaluate(cast.getExpression(), scope).declared(scope.type.resolve(cast.getType()));
    } else if (tree instanceof ConditionalExpressionTree choice) {
      return run.paths.branch(
          evaluate(choice.getCondition(), scope),
          () -> evaluate(choice.getTrueExpression(), scope),
          () -> evaluate(choice.getFalseExpression(), scope));
    }
    return lessCommon(tree, scope);
  }

  List<Value> evaluateAll(@Nullable List<? extends ExpressionTree> trees, Scope scope) {
    List<Value> values = new ArrayList<>();
    if (trees != null) {
      trees.forEach(tree -> values.add(evaluate(tree, scope)));
    }
    return values;
  }

  private Value lessCommon(ExpressionTree tree, Scope scope) {
    if (tree instanceof AssignmentTree assignment) {
      return run.variables.assign(
          assignment.getVariable(), evaluate(assignment.getExpression(), scope), scope);
    } else if (tree instanceof CompoundAssignmentTree assignment) {
      Tree.Kind operator = Tree.Kind.valueOf(tree.getKind().name().replace("_ASSIGNMENT", ""));
      Value result =
          apply(
              operator,
              evaluate(assignment.getVariable(), scope),
              evaluate(assignment.getExpression(), scope),
              scope.site(tree));
      return run.variables.assign(assignment.getVariable(), result, scope);
    } else if (tree instanceof UnaryTree unary) {
      return unary(unary, scope);
    } else if (tree instanceof SwitchExpressionTree choice) {
      return run.statements.select(
          choice.getExpression(), choice.getCases(), scope, Paths.Way.YIELD);
    } else if (tree instanceof InstanceOfTree test) {
      Value tested = evaluate(test.getExpression(), scope);
      if (test.getPattern() instanceof BindingPatternTree binding) {
        run.variables.declare(binding.getVariable(), tested, scope);
      }
      return run.conditions.isA(tested, Syntax.lastName(test.getType()));
    } else if (tree instanceof NewArrayTree array) {
      return Value.of(
          Kind.ASSEMBLED,
          "array",
          Lists.join(List.of(nothing), evaluateAll(array.getInitializers(), scope)));
    } else if (tree instanceof ArrayAccessTree access) {
      Value array = run.foreign.contents(evaluate(access.getExpression(), scope));
      Value index = evaluate(access.getIndex(), scope);
      return Value.of(
          array.holdsDraw() || index.holdsDraw() ? Kind.COMPUTED : Kind.OPAQUE,
          "get",
          List.of(array, index));
    }
    return Value.unknown();
  }

  private Value unary(UnaryTree tree, Scope scope) {
    Value operand = evaluate(tree.getExpression(), scope);
    String operator = tree.getKind().name();
    if (Syntax.assigned(tree) == null) {
      return tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT
          ? run.conditions.not(operand)
          : Value.computed("negate", operand);
    }
    boolean serial =
        operand.is(Kind.DRAWN)
            ? operand.draw().source() == Draw.Source.COUNTER
            : run.fields.isOfLongLived(operand);
    Value moved =
        serial
            ? run.draw(Draw.Source.COUNTER, scope.site(tree))
            : step(operand, operator.endsWith("INCREMENT") ? 1 : -1);
    run.variables.assign(tree.getExpression(), moved, scope);
    return serial || operator.startsWith("PREFIX") ? moved : operand;
  }

  private Value binary(BinaryTree tree, Scope scope) {
    // A long concatenation leans to the left; walking down it keeps the stack flat.
    Deque<BinaryTree> spine = new ArrayDeque<>();
    ExpressionTree left = tree;
    while (left instanceof BinaryTree inner) {
      spine.push(inner);
      left = inner.getLeftOperand();
    }
    Value result = evaluate(left, scope);
    boolean written = isWrittenConstant(left, result);
    for (BinaryTree inner : spine) {
      boolean shortCircuits =
          inner.getKind() == Tree.Kind.CONDITIONAL_AND
              || inner.getKind() == Tree.Kind.CONDITIONAL_OR;
      Boolean decided = shortCircuits ? run.conditions.decide(result) : null;
      if (decided != null && decided == (inner.getKind() == Tree.Kind.CONDITIONAL_OR)) {
        continue;
      }
      Value right = evaluate(inner.getRightOperand(), scope);
      written &=
          inner.getKind() == Tree.Kind.PLUS && isWrittenConstant(inner.getRightOperand(), right);
      if (written) {
        result = Value.constant(result.name + right.name);
        result.site = scope.site(inner);
      } else {
        result = apply(inner.getKind(), result, right, scope.site(inner));
      }
    }
    return result;
  }

  /** A parameter may be constant for one caller only, so just literals and named constants fold. */
  private static boolean isWrittenConstant(ExpressionTree tree, Value value) {
    return value.is(Kind.CONSTANT)
        && value.string() != null
        && (tree instanceof LiteralTree || Fields.isConstantName(Syntax.lastName(tree)));
  }

  private Value apply(Tree.Kind operator, Value left, Value right, Site site) {
    Long amount = right.number();
    return switch (operator) {
      case CONDITIONAL_AND ->
          run.conditions.not(
              run.conditions.or(run.conditions.not(left), run.conditions.not(right)));
      case CONDITIONAL_OR -> run.conditions.or(left, right);
      case EQUAL_TO -> run.conditions.equal(left, right);
      case NOT_EQUAL_TO -> run.conditions.not(run.conditions.equal(left, right));
      case LESS_THAN -> run.conditions.less(left, right);
      case GREATER_THAN -> run.conditions.less(right, left);
      case LESS_THAN_EQUAL -> run.conditions.not(run.conditions.less(right, left));
      case GREATER_THAN_EQUAL -> run.conditions.not(run.conditions.less(left, right));
      case PLUS ->
          isText(left) || isText(right)
              ? run.texts.join(List.of(left, right), site)
              : amount == null ? Value.computed("+", left, right) : step(left, amount);
      case MINUS -> amount == null ? Value.computed("-", left, right) : step(left, -amount);
      // A time in minutes or days names a period, and stays the same through a retry.
      case DIVIDE ->
          amount != null && amount >= MILLIS_IN_A_MINUTE
              ? Value.of(Kind.OPAQUE, "period", List.of(left))
              : Value.computed("/", left, right).from(left);
      default -> Value.computed(operator.name(), left, right);
    };
  }

  private static boolean isText(Value value) {
    return value.is(Kind.TEXT)
        || value.is(Kind.KEY)
        || value.string() != null
        || value.typeName().equals("java.lang.String");
  }

  /** Returns a number moved by a constant; its detail is the new number, if that is known. */
  static Value step(Value number, long amount) {
    Long from = number.is(Kind.STEP) ? (Long) number.detail : number.number();
    return new Value(
        Kind.STEP, amount < 0 ? "-" : "+", List.of(number), from == null ? null : from + amount);
  }
}
