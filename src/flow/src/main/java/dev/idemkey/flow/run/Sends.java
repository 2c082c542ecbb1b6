package dev.idemkey.flow.run;

import dev.idemkey.flow.run.Sink.Place;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Role;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.TypeRef;
import dev.idemkey.flow.source.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns the calls that put a key on the wire into requests. */
final class Sends {
  private static final String OWN_KEY = Stores.SLOT + "key";

  /** Whether an SDK write was given options or a request that only a caller can tell about. */
  boolean dependsOnCaller;

  private final Run run;
  private int lookUps;

  Sends(Run run) {
    this.run = run;
  }

  /** Returns the result if the call sends a request, or else null. */
  @Nullable Value call(Call given, Set<Role> roles, @Nullable MethodDecl declared) {
    Call call = roles.contains(Role.KEY_LAST) ? run.keyArguments.markLast(given) : given;
    if (roles.contains(Role.DRAWS_PER_REQUEST) && call.arity() == 0) {
      return run.foreign.assembled(call.with(List.of(sdkKey(call))), Kind.ASSEMBLED, null);
    }
    run.beans.setUpClient(call.root(), call.site());
    boolean sdkWrite = roles.contains(Role.DRAWS_PER_CALL);
    call.arguments().stream()
        .filter(argument -> sdkWrite && run.library.is(Role.MAY_HOLD_KEY, argument.lineage))
        .forEach(options -> run.beans.fill(options, call.site()));
    boolean named = run.vocabulary(call.site()).keyPosition(call) >= 0;
    boolean verb = run.parties.isVerb(call);
    boolean intercepted =
        (verb || declared != null)
            && !run.interceptors.of(call.receiver()).isEmpty()
            && !Parties.readsOnly(call, declared);
    String later =
        declared == null
            ? run.pipelines.resultOfSend(call)
            : Optional.ofNullable(declared.returnType())
                .map(TypeRef::name)
                .filter(run.pipelines::defers)
                .orElse("");
    if (!sdkWrite
        && !intercepted
        && !named
        && !(verb
            ? run.keys.carriedBy(call.operands()) != null
            : run.parties.handsOverKey(call, declared))) {
      return verb && !later.isEmpty()
          ? run.pipelines.deferred(later, () -> run.foreign.opaque(call))
          : null;
    }
    Value own = sdkWrite ? run.keys.carriedBy(call.arguments()) : null;
    // A key among the request's other fields is none to the SDK.
    boolean keyless = sdkWrite && (own == null || !own.sink().place().reaches(Place.ENTRY));
    if (keyless && mayHoldKey(call)) {
      dependsOnCaller = true;
      return null;
    }
    Call drawn = keyless ? call.with(Lists.join(call.arguments(), List.of(sdkKey(call)))) : call;
    List<Value> operands = drawn.operands().stream().map(run.foreign::contents).toList();
    Payload payload =
        new Payloads(run)
            .of(
                verb && call.arity() == 0 ? "send" : call.name(),
                operands.get(0),
                Lists.rest(operands));
    // An object's fields are read now: the key that counts is the one that it holds at the call.
    Value key = run.keys.carriedBy(verb ? operands : Lists.rest(operands));
    Value request =
        run.interceptors.assemble(
            call.receiver(),
            Value.of(
                Kind.ASSEMBLED, "request", List.of(key == null ? run.expressions.nothing : key)));
    Supplier<Value> send =
        () ->
            withCallback(
                call,
                () ->
                    run.interceptors.send(
                        call.receiver(),
                        request,
                        sent ->
                            run.wire.transmit(
                                call,
                                run.keys.carriedBy(List.of(sent)),
                                payload,
                                record -> {
                                  record.sdkWrite = sdkWrite;
                                  record.toProject = call.receiver().isOfProject();
                                })));
    return later.isEmpty() ? send.get() : run.pipelines.deferred(later, send);
  }

  /**
   * Runs a method of the project. If it sends nothing itself but takes a key as a service would,
   * the call counts as the send.
   */
  Value orAsLocalSend(Call call, boolean fromOutside, Supplier<Value> method) {
    Value key =
        fromOutside
                && !run.parties.isQuiet(call)
                && !run.library.starts(Word.READS, call.name())
                && !run.vocabulary(call.site()).isKey(call.name())
            ? run.keys.carriedBy(call.arguments())
            : null;
    if (key == null) {
      return method.get();
    }
    Payload payload =
        new Payloads(run)
            .of(
                call.name(),
                Value.of(Kind.INPUT, call.receiverName() + call.receiver().lineage, List.of()),
                call.arguments().stream().map(run.foreign::contents).toList());
    int sendsBefore = run.wire.attempts;
    int lookUpsBefore = lookUps;
    Value result = method.get();
    boolean takesKey =
        call.arguments().contains(key)
            && key.sink().place() == Place.PARAMETER
            && !result.equals(call.receiver())
            && !run.library.starts(Word.PREPARES, call.name());
    boolean serves =
        lookUps > lookUpsBefore || (takesKey && run.keys.carriedBy(List.of(result)) == null);
    boolean sendsLater = result.alternatives().stream().anyMatch(part -> part.is(Kind.DEFERRED));
    return run.wire.attempts == sendsBefore && serves && !sendsLater && run.paths.reachable()
        ? run.wire.transmit(
            call,
            key,
            payload,
            record -> {
              record.local = true;
              record.toProject = true;
            })
        : result;
  }

  /**
   * Sends one request through a client that the root has built, to see what its interceptors do.
   */
  void probe(Value client, Site site) {
    if (!run.interceptors.of(client).isEmpty()) {
      Call call = new Call(site, "send", client, List.of(), "", false);
      Value request = Value.of(Kind.ASSEMBLED, "request", List.of(run.expressions.nothing));
      run.paths.aside(
          State.start(),
          () ->
              run.interceptors.send(
                  client,
                  request,
                  sent ->
                      run.wire.transmit(
                          call, run.keys.carriedBy(List.of(sent)), new Payload(""), record -> {})));
    }
  }

  /** Notes a look-up by key, which is how a service tells a repeat from a new operation. */
  void noteLookUp(Call call) {
    if (call.arguments().stream().anyMatch(argument -> argument.is(Kind.KEY))) {
      lookUps++;
    }
  }

  /** Returns whether options or a request that were not built in sight may hold a key. */
  private boolean mayHoldKey(Call call) {
    List<Value> unseen = new ArrayList<>();
    for (Value argument : call.arguments()) {
      run.foreign.contents(argument).chain().stream().filter(Value::isForeign).forEach(unseen::add);
    }
    run.demand(unseen);
    Value last = Lists.last(call.operands());
    return unseen.stream()
        .anyMatch(
            value ->
                run.library.is(Role.MAY_HOLD_KEY, value.lineage)
                    || (value.lineage.equals("java.util.Map")
                        && call.arity() > 1
                        && value.equals(last))
                    || (value.type == null
                        && (value.equals(last) || !call.arguments().contains(value))));
  }

  private Value sdkKey(Call call) {
    // The caller's own key, set later on the same request, takes its place.
    return run.keys.mark(
        run.draw(Draw.Source.SDK, call.site()), Place.FIELD, OWN_KEY, call.site(), null);
  }

  /** Hands the outcome to an object such as OkHttp's {@code Callback}, if the call is given one. */
  private Value withCallback(Call call, Supplier<Value> send) {
    for (Value callback : call.arguments()) {
      TypeDecl type =
          callback.is(Kind.OBJECT) && callback.type != null ? callback.type.decl() : null;
      MethodDecl handler =
          type == null
              ? null
              : type.methods().stream()
                  .filter(
                      method ->
                          method.parameters().stream()
                                  .anyMatch(
                                      parameter ->
                                          Syntax.lastName(parameter.getType())
                                              .matches(".*Exception|Throwable"))
                              && !method.isAbstract())
                  .findFirst()
                  .orElse(null);
      if (handler != null) {
        return run.exceptions.recover(
            call.site(),
            send,
            failure ->
                run.methods.inline(
                    handler,
                    call.on(callback)
                        .with(Collections.nCopies(handler.parameters().size(), failure)),
                    true));
      }
    }
    return send.get();
  }
}
