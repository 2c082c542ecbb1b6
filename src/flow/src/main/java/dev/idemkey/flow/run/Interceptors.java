package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.source.tree.Tree;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Role;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.TypeRef;
import dev.idemkey.flow.source.Wiring;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Registers the interceptors of HTTP clients, and sends a request through them in order. */
final class Interceptors {
  private static final Set<Role> STYLES =
      EnumSet.range(Role.CHAIN_INTERCEPTOR, Role.PER_REQUEST_INTERCEPTOR);

  private final Run run;
  private boolean anyRegistered;

  /** The detail of the call that registered interceptors. */
  record Hook(Set<Role> roles, List<Value> interceptors, Site site, String lineage) {}

  /** The detail of the argument through which an interceptor passes its request on. */
  private record Chain(Value request, UnaryOperator<Value> proceed) {}

  Interceptors(Run run) {
    this.run = run;
  }

  /** Returns the result if the call registers an interceptor or is one on a chain, or else null. */
  @Nullable Value call(Call call, Set<Role> given) {
    Value receiver = call.receiver();
    if (receiver.detail instanceof Chain chain) {
      return call.arity() > 0
          ? chain.proceed.apply(call.argument(0))
          : call.name().equals("request") ? chain.request : null;
    }
    // An interceptor is also added to the list that a getter returns.
    boolean addsToList = call.name().startsWith("add") && receiver.name.startsWith("get");
    Set<Role> roles =
        addsToList
            ? run.library.roles(
                receiver.parts.isEmpty() ? "" : receiver.parts.get(0).lineage, receiver.name)
            : given;
    if (Collections.disjoint(roles, STYLES)) {
      return null;
    }
    List<Value> candidates =
        Value.reach(
            call.arguments().stream().map(run.foreign::contents).toList(),
            value -> value.is(Kind.ASSEMBLED) ? value.parts : List.of());
    run.demand(candidates);
    List<Value> interceptors = candidates.stream().filter(run.functions::isCallable).toList();
    anyRegistered |= !interceptors.isEmpty();
    Value result =
        run.foreign.assembled(
            call,
            Kind.ASSEMBLED,
            interceptors.isEmpty()
                ? null
                : new Hook(roles, interceptors, call.site(), receiver.lineage));
    if (addsToList) {
      run.foreign.discard(result);
    }
    return result;
  }

  /**
   * Returns a declared client with an interceptor bean. It resends only if a retryer is set too.
   */
  Value plugInto(Value client, Value interceptor, MethodDecl factory) {
    MethodDecl retryer =
        factory.owner().methods().stream()
            .filter(
                method ->
                    Wiring.isFactory(method, run.library)
                        && method.returnType() != null
                        && run.library.is(Role.RETRYER_BEAN, method.returnType().name()))
            .filter(
                method ->
                    run.horizon.spellings(method.tree()).stream()
                        .noneMatch(
                            name ->
                                run.library
                                    .roles(Objects.requireNonNull(method.returnType()).name(), name)
                                    .contains(Role.NEVER_RESENDS)))
            .findFirst()
            .orElse(null);
    Set<Role> roles =
        retryer == null
            ? EnumSet.of(Role.EDITING_INTERCEPTOR)
            : EnumSet.of(Role.EDITING_INTERCEPTOR, Role.RESENDS_SAME);
    Tree registration = retryer == null ? factory.tree() : retryer.tree().getReturnType();
    anyRegistered = true;
    return new Value(
        Kind.ASSEMBLED,
        "build",
        List.of(client),
        new Hook(roles, List.of(interceptor), new Site(factory.owner().unit(), registration), ""));
  }

  /** Returns the registrations that went into a client, in their order. */
  List<Hook> of(Value client) {
    if (!anyRegistered) {
      return List.of();
    }
    List<Value> setUp = setUp(client);
    return setUp.stream()
        .filter(value -> value.detail instanceof Hook)
        .sorted(Comparator.comparingLong(value -> value.serial))
        .map(value -> (Hook) Objects.requireNonNull(value.detail))
        .flatMap(
            hook ->
                hook.interceptors.stream()
                    .map(one -> new Hook(hook.roles, List.of(one), hook.site, hook.lineage)))
        .toList();
  }

  /** Runs the interceptors that see a request when it is assembled, and returns the request. */
  Value assemble(Value client, Value request) {
    Value assembled = request;
    for (Hook hook : of(client)) {
      if (hook.roles.contains(Role.PER_REQUEST_INTERCEPTOR)) {
        assembled = through(List.of(hook), assembled, Value.unknown(), edited -> edited);
      }
    }
    return assembled;
  }

  /** Sends a request through the client's interceptors and its own retries to {@code wire}. */
  @CanIgnoreReturnValue
  Value send(Value client, Value request, UnaryOperator<Value> wire) {
    List<Hook> hooks =
        of(client).stream()
            .filter(hook -> !hook.roles.contains(Role.PER_REQUEST_INTERCEPTOR))
            .toList();
    List<Hook> resent =
        hooks.stream()
            .filter(
                hook ->
                    hook.roles.contains(Role.RESENDS_COPY)
                        || hook.roles.contains(Role.RESENDS_SAME))
            .toList();
    Value context = Value.input("context", TypeRef.library("java.util.Map"));
    if (resent.isEmpty()
        || setUp(client).stream()
            .anyMatch(
                value ->
                    run.library.roles(value.lineage, value.name).contains(Role.NEVER_RESENDS))) {
      return through(hooks, request, context, wire);
    }
    return through(
        hooks.stream().filter(hook -> !resent.contains(hook)).toList(),
        request,
        context,
        prepared -> {
          Slot template = new Slot(prepared);
          return run.retries.repeat(
              Step.Kind.RESEND,
              resent.get(0).site,
              false,
              () ->
                  through(
                      resent,
                      run.get(template),
                      context,
                      edited -> {
                        if (resent.get(0).roles.contains(Role.RESENDS_SAME)) {
                          run.set(template, edited);
                        }
                        return wire.apply(edited);
                      }));
        });
  }

  private Value through(List<Hook> hooks, Value given, Value context, UnaryOperator<Value> wire) {
    if (hooks.isEmpty()) {
      return wire.apply(run.foreign.contents(given));
    }
    Hook hook = hooks.get(0);
    Value interceptor = hook.interceptors.get(0);
    Value request = Value.of(Kind.ASSEMBLED, "request", List.of(run.foreign.contents(given)));
    UnaryOperator<Value> next = passed -> through(Lists.rest(hooks), passed, context, wire);
    boolean reactive = run.library.is(Role.REACTIVE_CLIENT, hook.lineage());
    Value chain =
        new Value(
            Kind.ASSEMBLED,
            "chain",
            List.of(run.expressions.nothing),
            new Chain(
                request,
                passed ->
                    reactive
                        ? run.pipelines.deferred(Pipelines.PUBLISHER, () -> next.apply(passed))
                        : next.apply(passed)));
    if (hook.roles.contains(Role.CHAIN_INTERCEPTOR)) {
      return run.functions.callBack(interceptor, List.of(chain), hook.site);
    }
    int sendsBefore = run.wire.attempts;
    boolean around = hook.roles.contains(Role.AROUND_INTERCEPTOR);
    List<Value> arguments =
        reactive && around
            ? List.of(request, chain)
            : List.of(request, Value.unknown(), around ? chain : context);
    Value result =
        run.pipelines.subscribe(run.functions.callBack(interceptor, arguments, hook.site));
    if (run.wire.attempts > sendsBefore) {
      return result;
    }
    return next.apply(run.keys.carriedBy(List.of(result)) == null ? request : result);
  }

  private List<Value> setUp(Value client) {
    List<Value> setUp =
        Value.reach(
            List.of(run.foreign.contents(client)),
            value -> value.is(Kind.ASSEMBLED) || value.is(Kind.CHOICE) ? value.parts : List.of());
    run.spend(setUp.size() / 8);
    return setUp;
  }
}
