package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.Role;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.TypeRef;
import dev.idemkey.flow.source.Word;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for publishers and futures. Their operators only assemble work: it runs on
 * subscription, for a publisher each time and for a future once.
 */
final class Pipelines {
  static final String PUBLISHER = "reactor.core.publisher.Mono";
  private static final String FUTURE = "java.util.concurrent.CompletableFuture";

  private final Run run;
  private final Set<Value> waiting = new LinkedHashSet<>();

  /** Where the work that is running was assembled. */
  private @Nullable Step assembling;

  private record Work(Supplier<Value> code, Step assembledAt) {}

  Pipelines(Run run) {
    this.run = run;
  }

  /** Returns whether results of this type stand for work that runs later. */
  boolean defers(String type) {
    return run.library.is(Role.PUBLISHER, type) || run.library.is(Role.FUTURE, type);
  }

  /** Returns a publisher or a future, as the type says, that does the work. */
  Value deferred(String type, Supplier<Value> code) {
    Value deferred =
        new Value(
            Kind.DEFERRED,
            "",
            List.of(),
            new Work(run.library.is(Role.FUTURE, type) ? once(code) : code, run.step));
    deferred.lineage = type;
    waiting.add(deferred);
    return deferred;
  }

  /** Returns the type of publisher or future that a library's send returns, or nothing. */
  String resultOfSend(Call call) {
    return run.library.is(Role.REACTIVE_CLIENT, call.receiver().lineage)
        ? PUBLISHER
        : call.name().endsWith("Async") ? FUTURE : "";
  }

  /** Runs the work behind a value, and returns what it gives. */
  @CanIgnoreReturnValue
  Value subscribe(Value value) {
    if (value.is(Kind.CHOICE) && value.parts.stream().anyMatch(part -> part.is(Kind.DEFERRED))) {
      return run.paths.meet(
          run.paths.each(
              value.parts.stream().<Supplier<Value>>map(part -> () -> subscribe(part)).toList()));
    }
    if (!(value.detail instanceof Work work) || !run.paths.reachable()) {
      if (value.isForeign() && run.library.is(Role.OF_MANY, value.typeName())) {
        return Value.of(Kind.ITEMS, "", run.containers.itemsOf(value));
      }
      TypeRef item = value.type == null || !defers(value.lineage) ? null : value.type.item();
      return item == null ? value : Value.of(Kind.OPAQUE, "item", List.of(value)).declared(item);
    }
    run.spend(10);
    waiting.remove(value);
    // The calls that assembled the work tell it from other work, so they stay part of its steps.
    Step outer = run.step;
    Step outerWork = assembling;
    List<Step> sinceHere = work.assembledAt.apartFrom(outer);
    List<Step> sinceWork = outerWork == null ? sinceHere : work.assembledAt.apartFrom(outerWork);
    for (Step step : sinceWork.size() < sinceHere.size() ? sinceWork : sinceHere) {
      run.step = run.step.enter(step.kind(), step.site(), step.pass());
    }
    assembling = work.assembledAt;
    Value result = work.code.get();
    assembling = outerWork;
    run.step = outer;
    return result;
  }

  /** Runs work that nothing waits for. */
  void start(Value deferred) {
    run.exceptions.detach(() -> subscribe(deferred));
  }

  /** Runs the work that was assembled and never started, to see its keys. */
  void finish() {
    for (int i = 0; i < 100 && !waiting.isEmpty(); i++) {
      Value last = Lists.last(List.copyOf(waiting));
      waiting.remove(last);
      run.paths.aside(State.start(), () -> subscribe(last));
    }
  }

  /**
   * Returns the result if the call is an operator or starts work on another thread, or else null.
   */
  @Nullable Value call(Call call, Set<Role> roles) {
    Value receiver = call.receiver();
    Value function =
        call.arguments().stream().filter(run.functions::isCallable).findFirst().orElse(null);
    if (roles.contains(Role.EXECUTOR) && function != null) {
      return deferred(FUTURE, () -> run.functions.callBack(function, List.of(), call.site()));
    }
    String type = receiver.lineage;
    boolean operator =
        receiver.is(Kind.DEFERRED)
            || (defers(type) && !(receiver.is(Kind.ASSEMBLED) && receiver.name.equals("new")));
    if (!operator
        || call.name().equals("new")
        || call.name().startsWith("complete") != call.name().startsWith("completed")) {
      return null;
    }
    if (roles.contains(Role.AWAIT)) {
      return subscribe(receiver);
    }
    if (roles.contains(Role.AS_FUNCTION)) {
      return Value.function(arguments -> subscribe(receiver));
    }
    if (roles.contains(Role.AT_ASSEMBLY) && function != null) {
      return run.functions.apply(function, List.of(receiver), call.site());
    }
    return deferred(type, work(call, roles, function));
  }

  private Supplier<Value> work(Call call, Set<Role> roles, @Nullable Value function) {
    Supplier<Value> upstream = () -> subscribe(call.receiver());
    Site site = call.site();
    if (roles.contains(Role.RESUBSCRIBE)
        || run.library.is(Role.RETRY_OPERATOR, call.argument(0).lineage)) {
      return () -> run.retries.repeat(Step.Kind.RETRY, site, false, upstream);
    }
    if (roles.contains(Role.RUN_ONCE)) {
      return once(upstream);
    }
    if (call.name().startsWith("transformDeferred") && function != null) {
      return () -> subscribe(run.functions.apply(function, List.of(call.receiver()), site));
    }
    if (roles.contains(Role.ON_FAILURE)) {
      boolean definite =
          call.arity() == 2
              && call.argument(0).parts.stream()
                  .anyMatch(
                      type ->
                          run.exceptions.isDefinite(
                              type.name.substring(type.name.lastIndexOf('.') + 1)));
      Value handler = Lists.last(Lists.join(List.of(Value.unknown()), call.arguments()));
      return definite
          ? upstream
          : () ->
              run.exceptions.recover(
                  site,
                  upstream,
                  failure ->
                      subscribe(
                          handler.is(Kind.FUNCTION)
                              ? run.functions.callBack(handler, List.of(failure), site)
                              : handler));
    }
    if (roles.contains(Role.ON_OUTCOME) && function != null) {
      return () -> outcome(call, function, upstream);
    }
    Supplier<Value> applied = () -> apply(call);
    return !roles.contains(Role.MANY_ITEMS)
        ? applied
        : () -> Value.of(Kind.ITEMS, "", run.containers.itemsOf(applied.get()));
  }

  /** Runs {@code handle} or {@code whenComplete}, whose function gets a result or an exception. */
  private Value outcome(Call call, Value function, Supplier<Value> upstream) {
    Value none = Value.constant(null);
    Set<Value> handled = new HashSet<>();
    Value result =
        run.exceptions.recover(
            call.site(),
            upstream,
            failure -> {
              Value recovered =
                  subscribe(run.functions.callBack(function, List.of(none, failure), call.site()));
              if (call.name().startsWith("whenComplete")) {
                run.paths.jump(Paths.Way.THROW, "", failure);
              }
              Value marker = Value.computed("recovered", recovered);
              handled.add(marker);
              return marker;
            });
    Value succeeded =
        result.alternatives().stream()
            .filter(part -> !handled.contains(part))
            .findFirst()
            .orElse(null);
    return succeeded == null
        ? result
        : subscribe(run.functions.callBack(function, List.of(succeeded, none), call.site()));
  }

  /** Runs any other operator: its functions see the item, and its publishers are subscribed. */
  private Value apply(Call call) {
    String name = call.name();
    Value item = call.isStatic() ? call.argument(0) : subscribe(call.receiver());
    if (call.isStatic() && (name.equals("error") || name.startsWith("failed"))) {
      run.paths.jump(Paths.Way.THROW, "", item);
    }
    boolean exceptional =
        run.library.has(Word.FAILURE, name) || name.equals("onStatus") || name.endsWith("IfEmpty");
    boolean observes =
        name.startsWith("doOn")
            || name.startsWith("filter")
            || name.equals("invoke")
            || name.startsWith("subscribe");
    for (int i = 0; i < call.arity(); i++) {
      Value argument = call.argument(i);
      Value given = item;
      UnaryOperator<Value> stage =
          one ->
              subscribe(
                  run.functions.isCallable(argument)
                      ? run.functions.callBack(
                          argument, call.isStatic() ? List.of() : List.of(one), call.site())
                      : argument);
      if (!run.functions.isCallable(argument) && !argument.is(Kind.DEFERRED)) {
        item =
            name.equals("item") || name.equals("iterable") || name.equals("thenReturn")
                ? argument
                : item;
      } else if (exceptional || (observes && i > 0)) {
        // It runs in place of what was sent, and not after it.
        run.paths.aside(
            run.paths.state.withoutSends(),
            () -> run.at(Step.Kind.CATCH, call.site(), 1, () -> stage.apply(Value.unknown())));
      } else {
        Value result =
            given.is(Kind.ITEMS) && !argument.is(Kind.DEFERRED)
                ? run.containers.forEach(given.parts, call.site(), stage)
                : stage.apply(given);
        item = observes ? given : result;
      }
    }
    return item;
  }

  /** Whether it succeeded or failed, work that has run once does not run again. */
  private Supplier<Value> once(Supplier<Value> code) {
    Value unstarted = Value.unknown();
    Slot result = new Slot(unstarted);
    return () -> {
      if (run.get(result).equals(unstarted)) {
        run.set(result, Value.unknown());
        Value value = code.get();
        run.set(result, value);
      }
      return run.get(result);
    };
  }
}
