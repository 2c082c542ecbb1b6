package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.TypeRef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the method that a call means, and runs it if the project declares it. */
final class Methods {
  private static final int DEEPEST_ASIDE = 2;
  private static final int MOST_IMPLEMENTATIONS = 6;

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
    String name = Syntax.lastName(tree);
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
            chained ? "" : Syntax.lastName(before),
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
          || (present.size() <= MOST_IMPLEMENTATIONS
              && present.stream().allMatch(Methods::runsCode))) {
        return run.paths.meet(
            run.paths.each(
                present.stream()
                    .<Supplier<Value>>map(part -> () -> call(unmarked.on(part), scope))
                    .toList()));
      }
    }
    Call call = run.keys.markPairs(unmarked);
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
    if (type == null && matters(call)) {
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

  /** Drops the arguments that a library offers and a referenced method does not take. */
  Call fitted(Call call) {
    TypeRef type = call.receiver().type;
    TypeDecl declared = type != null && looksInto(type, call) ? type.decl() : null;
    int most =
        declared == null
            ? call.arity()
            : declared.methods(call.name()).stream()
                .mapToInt(method -> method.parameters().size())
                .max()
                .orElse(call.arity());
    return call.with(call.arguments().subList(0, Math.min(most, call.arity())));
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
                        method.parameters(), spread(method, call.arguments()), members)));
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

  /** Returns the overload that fits the arguments best, or null if none takes as many. */
  @Nullable MethodDecl select(List<MethodDecl> candidates, List<Value> arguments) {
    MethodDecl best = null;
    int bestFit = Integer.MIN_VALUE;
    for (MethodDecl candidate : candidates) {
      int count = candidate.parameters().size();
      if (count == arguments.size() || (candidate.endsInArray() && count - 1 <= arguments.size())) {
        // Of overloads that fit alike, one that is not running is meant: they delegate.
        int fit =
            candidates.size() == 1
                ? 0
                : 4 * fit(candidate, arguments)
                    + (count == arguments.size() ? 2 : 0)
                    + (stack.contains(candidate) && isOverloaded(candidate, candidates) ? 0 : 1);
        if (fit > bestFit) {
          best = candidate;
          bestFit = fit;
        }
      }
    }
    return best;
  }

  private static boolean isOverloaded(MethodDecl method, List<MethodDecl> candidates) {
    return candidates.stream()
        .anyMatch(
            other ->
                !other.equals(method)
                    && other.owner().equals(method.owner())
                    && other.parameters().size() == method.parameters().size());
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
    Call marked = run.keys.markParameters(call, method);
    boolean aside =
        !call.receiver().is(Kind.OBJECT) && !matters(marked) && !run.horizon.namesKey(method);
    if (aside && asides == DEEPEST_ASIDE) {
      Value skipped = run.foreign.opaque(call).declared(method.returnType());
      skipped.skippedMethod = call.name();
      return skipped;
    }
    int outerAsides = asides;
    asides = aside ? asides + 1 : call.receiver().is(Kind.OBJECT) ? asides : 0;
    Value result = dispatch(marked, method, type, scope);
    asides = outerAsides;
    return result;
  }

  /** Runs the method, or for an abstract one each implementation that the project has. */
  private Value dispatch(Call call, MethodDecl method, TypeDecl type, Scope scope) {
    boolean fromOutside =
        !call.isStatic()
            && scope.selfOf(any -> true) != null
            && !call.receiver()
                .equals(scope.selfOf(enclosing -> !enclosing.methods(call.name()).isEmpty()));
    List<Supplier<Value>> implementations = new ArrayList<>();
    if (!method.isAbstract()) {
      implementations.add(() -> inline(method, call, fromOutside));
    } else if (call.receiver().isForeign()) {
      // What a decorator wraps has its interface, but is in the end no decorator.
      boolean decorating =
          fromOutside && isDecorator(scope.type, type) && scope.type.hierarchy().contains(type);
      for (TypeDecl subtype : type.subtypes()) {
        MethodDecl implementation =
            subtype.isInterface() ? null : select(subtype.methods(call.name()), call.arguments());
        if (implementation != null
            && !implementation.isAbstract()
            && !(decorating && isDecorator(subtype, type))) {
          run.horizon.include(subtype.unit().source());
          Value self = as(call.receiver(), subtype, fromOutside);
          implementations.add(
              () ->
                  inline(
                      implementation,
                      run.keys.markParameters(call, implementation).on(self),
                      fromOutside));
        }
      }
    }
    if (implementations.isEmpty() || implementations.size() > MOST_IMPLEMENTATIONS) {
      return run.retries
          .underAnnotations(method, call, fromOutside, () -> run.foreign.call(call, method))
          .declared(method.returnType());
    }
    return run.sends.orAsLocalSend(
        call,
        fromOutside,
        () -> run.at(Step.Kind.CALL, call.site(), 1, () -> oneOf(implementations, call)));
  }

  /** Returns the receiver as an object of a subclass. */
  private static Value as(Value receiver, TypeDecl subtype, boolean fromOutside) {
    return receiver.slot(
            Stores.SLOT + subtype.ref().name(),
            () -> {
              Value self =
                  Value.of(Kind.INPUT, receiver.name, List.of(receiver)).declared(subtype.ref());
              self.slots = fromOutside ? self.slots : receiver.ownSlots();
              return self;
            })
        .initial;
  }

  private static boolean isDecorator(TypeDecl type, TypeDecl decorated) {
    return type.fields().stream()
        .anyMatch(
            field -> Syntax.lastName(field.tree().getType()).equals(decorated.ref().simpleName()));
  }

  private Value oneOf(List<Supplier<Value>> implementations, Call call) {
    if (implementations.size() == 1) {
      return implementations.get(0).get();
    }
    List<Paths.End> ends = run.paths.each(implementations);
    Value result = run.paths.meet(ends);
    // Which one is wired in is not known, so a result is fresh only if it is so from all.
    boolean disagree =
        ends.stream()
                .filter(end -> end.state().reachable)
                .map(end -> end.value().holdsDraw())
                .distinct()
                .count()
            > 1;
    return disagree ? run.foreign.opaque(call) : result;
  }

  private boolean matters(Call call) {
    return run.horizon.methodNames.contains(call.name())
        || call.arguments().stream()
            .anyMatch(
                argument ->
                    argument.is(Kind.FUNCTION)
                        || argument.is(Kind.DEFERRED)
                        || (call.name().equals("new") && argument.is(Kind.OBJECT)))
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

  private static List<Value> spread(MethodDecl method, List<Value> arguments) {
    int fixed = method.parameters().size() - 1;
    if (!method.endsInArray() || arguments.size() <= fixed + 1) {
      return arguments;
    }
    List<Value> rest =
        Lists.join(List.of(Value.unknown()), arguments.subList(fixed, arguments.size()));
    return Lists.join(
        arguments.subList(0, fixed), List.of(Value.of(Kind.ASSEMBLED, "array", rest)));
  }

  private static int fit(MethodDecl method, List<Value> arguments) {
    int fit = 0;
    for (int i = 0; i < Math.min(arguments.size(), method.parameters().size()); i++) {
      Value argument = arguments.get(i).bare();
      Tree declared = method.parameters().get(i).getType();
      String wanted = Syntax.lastName(declared);
      boolean text =
          argument.is(Kind.TEXT) || argument.string() != null || argument.name.equals("toString");
      String given = text ? "String" : argument.type == null ? "" : argument.type.simpleName();
      if (declared instanceof PrimitiveTypeTree) {
        fit += argument.number() != null || argument.is(Kind.STEP) ? 2 : given.isEmpty() ? 0 : -1;
      } else if (argument.is(Kind.FUNCTION)) {
        fit += wanted.equals("String") ? -2 : 0;
      } else if (!given.isEmpty()) {
        fit +=
            given.equals(wanted) ? 2 : given.equals("String") || wanted.equals("String") ? -2 : 0;
      }
    }
    return fit;
  }
}
