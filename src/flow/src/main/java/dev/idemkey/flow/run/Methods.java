package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.TypeRef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the method that a call means, and runs it if the project declares it. */
final class Methods {
  private static final int DEEPEST_ASIDE = 2;

  /** The methods that this run has entered from another. */
  final Set<MethodDecl> entered = new HashSet<>();

  /** The calls that lay too deep to enter. */
  final List<Reach> passedOver = new ArrayList<>();

  /** A call of a method at a point in the execution. */
  record Reach(MethodDecl method, Step step) {}

  private final Run run;
  private final List<MethodDecl> stack = new ArrayList<>();

  /** How many calls in a row have been entered that showed no sign of a key. */
  private int asides;

  Methods(Run run) {
    this.run = run;
  }

  Value invoke(MethodInvocationTree tree, Scope scope) {
    String name = run.horizon.name(tree);
    ExpressionTree before =
        tree.getMethodSelect() instanceof MemberSelectTree select ? select.getExpression() : null;
    Value receiver =
        before == null ? implicitReceiver(name, scope) : run.expressions.evaluate(before, scope);
    boolean chained = before instanceof MethodInvocationTree;
    Call call =
        new Call(
            scope.site(tree),
            name,
            receiver,
            run.expressions.evaluateAll(tree.getArguments(), scope),
            chained ? "" : run.horizon.name(before),
            chained);
    if (!run.paths.reachable()) {
      return run.expressions.nothing;
    }
    return name.equals("this") || name.equals("super")
        ? run.instances.delegate(call, scope)
        : call(call, scope);
  }

  Value call(Call unmarked, Scope scope) {
    Value receiver = unmarked.receiver();
    if (receiver.is(Kind.KEY)) {
      return run.keys.keepMark(unmarked, call(unmarked.on(receiver.bare()), scope));
    }
    if (receiver.is(Kind.CHOICE)) {
      List<Value> present = receiver.parts.stream().filter(part -> !part.isNull()).toList();
      if (present.size() == 1
          || (present.size() <= Implementations.MOST
              && present.stream().allMatch(Methods::runsCode))) {
        return run.paths.meet(
            run.paths.each(
                present.stream()
                    .<Supplier<Value>>map(part -> () -> call(unmarked.on(part), scope))
                    .toList()));
      }
    }
    Call call = run.keyArguments.markPairs(unmarked);
    run.retries.noteRedelivery(call);
    if (receiver.is(Kind.FUNCTION)
        && !Set.of("andThen", "compose", "toString", "orElse", "isPresent").contains(call.name())) {
      return run.at(
          Step.Kind.CALL,
          call.site(),
          1,
          () -> run.functions.apply(receiver, call.arguments(), call.site()));
    }
    Value built = run.accessors.onBuilder(call);
    if (built != null) {
      return built;
    }
    TypeRef type = receiver.type;
    boolean opens =
        type != null
            && type.home() != null
            && receiver.outcome == null
            && !run.vocabulary(call.site()).isRetryWrapper(call)
            && looksInto(type, call);
    TypeDecl declared = opens && type != null ? type.decl() : null;
    if ((type == null && matters(call))
        || (declared != null && receiver.is(Kind.OPAQUE) && receiver.name.equals("new"))) {
      run.demand(List.of(receiver));
    }
    return declared == null ? run.foreign.call(call, null) : onProject(call, declared, scope);
  }

  /** Returns whether a type's file is in sight. */
  boolean sees(TypeRef type) {
    return type.home() != null
        && (run.horizon.sees(type)
            || stack.stream()
                .anyMatch(method -> method.owner().unit().source().equals(type.home())));
  }

  /** Returns whether a call is worth parsing its receiver's file for. */
  boolean looksInto(TypeRef type, Call call) {
    return call.receiver().is(Kind.OBJECT) || sees(type) || matters(call);
  }

  /**
   * Fits the arguments that a library is thought to pass to those that a referenced method takes.
   */
  Call fitted(Call call) {
    TypeRef type = call.receiver().type;
    TypeDecl declared = type != null && looksInto(type, call) ? type.decl() : null;
    int count =
        declared == null
            ? call.arity()
            : declared.methods(call.name()).stream()
                .map(method -> method.parameters().size())
                .min(Comparator.comparingInt(size -> Math.abs(size - call.arity())))
                .orElse(call.arity());
    return call.with(IntStream.range(0, count).mapToObj(call::argument).toList());
  }

  /** Runs a method's body for a call, under its retry annotation unless the call bypasses that. */
  @CanIgnoreReturnValue
  Value inline(MethodDecl method, Call call, boolean fromOutside) {
    if (!mayEnter(method)) {
      passedOver.add(new Reach(method, run.step));
      call.arguments().stream()
          .filter(argument -> argument.is(Kind.FUNCTION) && run.deepestCall == 0)
          .forEach(function -> run.functions.callBack(function, List.of(), call.site()));
      return run.foreign.opaque(call).declared(method.returnType());
    }
    entered.add(method);
    return execute(method, call, fromOutside);
  }

  Value execute(MethodDecl method, Call call, boolean fromOutside) {
    Scope members = run.instances.scopeOf(method.owner(), call.receiver());
    Value result =
        run.retries.underAnnotations(
            method,
            call,
            fromOutside,
            () ->
                enter(
                    method,
                    run.variables.bind(
                        method.parameters(), Overloads.spread(method, call.arguments()), members)));
    result.bare().declared(method.returnType());
    return run.keys.markResult(result, method, call.site());
  }

  boolean mayEnter(MethodDecl method) {
    // Twice shows what two levels of a recursion share.
    return stack.size() < run.deepestCall && Collections.frequency(stack, method) < 2;
  }

  @CanIgnoreReturnValue
  Value enter(MethodDecl method, Scope scope) {
    if (!stack.isEmpty()) {
      entered.add(method);
    }
    stack.add(method);
    Value result = run.statements.body(method.tree().getBody(), scope);
    stack.remove(stack.size() - 1);
    return result;
  }

  @Nullable MethodDecl select(List<MethodDecl> candidates, List<Value> arguments) {
    return Overloads.select(candidates, arguments, stack);
  }

  private Value onProject(Call call, TypeDecl type, Scope scope) {
    boolean viaSuper = call.receiverName().equals("super");
    MethodDecl method =
        select(
            viaSuper
                ? scope.type.methods(call.name()).stream()
                    .filter(other -> !other.owner().equals(scope.type))
                    .toList()
                : type.methods(call.name()),
            call.arguments());
    if (method == null) {
      Value generated = run.accessors.generated(call, type);
      return generated == null ? run.foreign.call(call, null) : generated;
    }
    Call marked = run.keyArguments.markParameters(call, method);
    boolean aside =
        !call.receiver().is(Kind.OBJECT) && !matters(marked) && !run.horizon.namesKey(method);
    if (aside && asides == DEEPEST_ASIDE) {
      Value skipped = run.foreign.opaque(call).declared(method.returnType());
      skipped.skippedMethod = call.name();
      return skipped;
    }
    int outerAsides = asides;
    asides = aside ? asides + 1 : call.receiver().is(Kind.OBJECT) ? asides : 0;
    Value result = run.implementations.call(marked, method, type, scope);
    asides = outerAsides;
    return result;
  }

  private boolean matters(Call call) {
    return run.horizon.methodNames.contains(call.name())
        || call.arguments().stream()
            .anyMatch(
                argument ->
                    argument.is(Kind.FUNCTION)
                        || argument.is(Kind.DEFERRED)
                        || (call.name().equals("new")
                            && argument.is(Kind.OBJECT)
                            && argument.type != null
                            && run.horizon.namesKey(argument.type)))
        || run.keys.carriedBy(call.arguments()) != null
        || !run.interceptors.of(call.receiver()).isEmpty();
  }

  private Value implicitReceiver(String name, Scope scope) {
    Value self = scope.selfOf(type -> !type.methods(name).isEmpty());
    TypeRef imported = self == null ? scope.type.staticOwnerOf(name) : null;
    return imported != null
        ? run.fields.type(imported)
        : Objects.requireNonNullElse(self, scope.self());
  }

  private static boolean runsCode(Value value) {
    return value.bare().is(Kind.OBJECT) || value.is(Kind.FUNCTION) || value.isOfProject();
  }
}
