package dev.idemkey.flow.run;

import dev.idemkey.flow.run.Sink.Place;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.Library;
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
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides which calls put a key on the wire, records them, and answers as the run's world says. */
final class Sends {
  private static final String OWN_KEY = Stores.SLOT + "key";

  final List<Send> all = new ArrayList<>();

  /** How many requests have reached the wire, with a key or without. */
  int attempts;

  private final Run run;
  private int lookUps;

  Sends(Run run) {
    this.run = run;
  }

  /** Returns the result if the call sends a request, or else null. */
  @Nullable Value call(Call given, Set<Role> roles, @Nullable MethodDecl declared) {
    Call call = roles.contains(Role.KEY_LAST) ? run.keys.markLast(given) : given;
    if (roles.contains(Role.DRAWS_PER_REQUEST) && call.arity() == 0) {
      return run.foreign.assembled(call.with(List.of(sdkKey(call))), Kind.ASSEMBLED, null);
    }
    run.interceptors.inject(call.root(), call.site());
    boolean sdkWrite = roles.contains(Role.DRAWS_PER_CALL);
    boolean named = run.vocabulary(call.site()).keyPosition(call) >= 0;
    boolean verb = isVerb(call);
    boolean intercepted =
        (verb || declared != null)
            && !run.interceptors.of(call.receiver()).isEmpty()
            && !readsOnly(call, declared);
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
        && !(verb ? run.keys.carriedBy(call.operands()) != null : handsOverKey(call, declared))) {
      return verb && !later.isEmpty()
          ? run.pipelines.deferred(later, () -> run.foreign.opaque(call))
          : null;
    }
    boolean keyless = sdkWrite && run.keys.carriedBy(call.arguments()) == null;
    if (keyless && mayHoldKey(call)) {
      return null;
    }
    Call drawn = keyless ? call.with(Lists.join(call.arguments(), List.of(sdkKey(call)))) : call;
    List<Value> operands = drawn.operands().stream().map(run.foreign::contents).toList();
    Payload payload =
        new Payloads(run, run.library)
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
                            transmit(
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
                && !isQuiet(call)
                && !run.library.starts(Word.READS, call.name())
                && !run.vocabulary(call.site()).isKey(call.name())
            ? run.keys.carriedBy(call.arguments())
            : null;
    if (key == null) {
      return method.get();
    }
    Payload payload =
        new Payloads(run, run.library)
            .of(
                call.name(),
                Value.of(Kind.INPUT, call.receiverName() + call.receiver().lineage, List.of()),
                call.arguments().stream().map(run.foreign::contents).toList());
    int sendsBefore = attempts;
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
    return attempts == sendsBefore && serves && !sendsLater && run.paths.reachable()
        ? transmit(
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
                      transmit(
                          call, run.keys.carriedBy(List.of(sent)), new Payload(""), record -> {})));
    }
  }

  /** Notes a look-up by key, which is how a service tells a repeat from a new operation. */
  void noteLookUp(Call call) {
    if (call.arguments().stream().anyMatch(argument -> argument.is(Kind.KEY))) {
      lookUps++;
    }
  }

  /** Returns whether the receiver is a logger, store or helper, and no remote party. */
  boolean isQuiet(Call call) {
    Value receiver = call.receiver();
    String type = receiver.type == null ? "" : receiver.type.simpleName();
    Library library = run.library;
    return library.ends(Word.QUIET, call.receiverName())
        || library.ends(Word.QUIET, type)
        || library.has(Word.QUIET_ANY, receiver.isOfProject() ? type : receiver.lineage);
  }

  /** Returns whether a value takes calls without becoming part of a request, as a logger does. */
  boolean isQuietSink(Value receiver) {
    return receiver.name.equalsIgnoreCase("log") || receiver.lineage.contains("Logger");
  }

  /** Returns whether the value is a builder that has not built yet. */
  boolean isBuilding(Value value) {
    for (Value link : run.foreign.contents(value).chain()) {
      if (link.name.equals("build") || link.name.equals("target")) {
        return false;
      }
      if (link.name.toLowerCase(Locale.ROOT).endsWith("builder")
          || link.typeName().endsWith("Builder")) {
        return true;
      }
    }
    return false;
  }

  private boolean isVerb(Call call) {
    String name = call.name();
    boolean verb =
        run.library.starts(Word.SENDS, name) || run.library.lists(Word.SENDS_WHOLE, name);
    // A client's post() without a body only starts a request.
    boolean starts = call.arity() == 0 && (name.equalsIgnoreCase("post") || name.equals("patch"));
    boolean collection =
        call.receiver().lineage.startsWith("java.util")
            || call.receiver().lineage.startsWith("java.lang");
    return verb
        && !starts
        && !collection
        && call.receiver().outcome == null
        && !isQuiet(call)
        && !isBuilding(call.receiver());
  }

  /** Returns whether a key goes to a client under a method name that the lists do not know. */
  private boolean handsOverKey(Call call, @Nullable MethodDecl declared) {
    Library library = run.library;
    String name = call.name();
    Value key =
        call.isStatic()
                || library.starts(Word.READS, name)
                || library.has(Word.TRANSPORT, name)
                || isQuiet(call)
            ? null
            : run.keys.carriedBy(call.arguments());
    if (key == null) {
      return false;
    }
    if (name.equals("add") && call.receiver().lineage.startsWith("java.util")) {
      // An entry of a batch request is an operation of its own.
      return key.sink().place() == Place.SDK
          && !call.arguments().contains(key)
          && key.sink().name().endsWith("DeduplicationId");
    }
    if (declared != null) {
      return !library.starts(Word.PREPARES, name)
          || (call.arguments().contains(key)
              && key.sink().place().reaches(Place.PARAMETER)
              && name.startsWith("add"));
    }
    Value client = call.receiver();
    while (client.is(Kind.ASSEMBLED)
        && client.parts.size() == 1
        && !client.name.equals("build")
        && !client.name.equals("new")) {
      client = client.parts.get(0);
    }
    boolean isClient =
        client.isForeign()
            || library.ends(Word.LONG_LIVED, client.lineage)
            || client.lineage.endsWith("Api");
    boolean pair = call.arguments().contains(key) && key.sink().place() == Place.ENTRY;
    return isClient
        && !pair
        && !client.lineage.startsWith("java.")
        && client.outcome == null
        && !client.name.equals("this")
        && !library.starts(Word.PREPARES, name)
        && !isBuilding(call.receiver());
  }

  private static boolean readsOnly(Call call, @Nullable MethodDecl declared) {
    Set<String> names =
        declared == null
            ? Value.everythingIn(call.operands()).stream()
                .filter(value -> value.parts.size() <= 1)
                .map(Value::name)
                .collect(Collectors.toSet())
            : Syntax.spellings(declared.tree().getModifiers());
    return names.stream()
            .anyMatch(
                name ->
                    name.equals("GET")
                        || name.startsWith("GET ")
                        || name.equals("GetMapping")
                        || name.endsWith(".HttpGet"))
        || call.receiver().chain().stream().anyMatch(link -> link.name.equals("get"));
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
                          run.library.lists(Word.ON_FAILURE, method.name()) && !method.isAbstract())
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

  private Value transmit(Call call, @Nullable Value key, Payload payload, Consumer<Send> describe) {
    attempts++;
    if (key == null || !run.paths.reachable()) {
      return run.foreign.opaque(call);
    }
    Paths paths = run.paths;
    Step step = run.step.enter(Step.Kind.SEND, call.site(), 1);
    Value response = Value.of(Kind.RESPONSE, call.name(), List.of());
    Send send =
        new Send(step, run.foreign.contents(key), payload, run.lifetime, paths.state, response);
    describe.accept(send);
    response.outcome = send;
    response.responses = List.of(send);
    send.guarded = paths.handlers > 0;
    // The outage lasts, so that an inner retry gives up and an outer one is seen.
    send.failed =
        step.equals(run.world.failing())
            || send.earlier.stream()
                .anyMatch(earlier -> earlier.failed && earlier.payload.hasPartyOf(payload));
    noteConditions(send);
    run.demand(send.key.origins());
    all.add(send);
    paths.state.remember(send);
    if (send.failed && run.world.throwing()) {
      paths.jump(Paths.Way.THROW, "", response);
    }
    return response;
  }

  /** Finds the earlier sends whose outcome decided that this one happens. */
  private void noteConditions(Send send) {
    // The rules compare it with each earlier send.
    run.spend(20 * send.earlier.size() + send.guards.size());
    List<Send> alike =
        send.earlier.stream().filter(earlier -> earlier.payload.hasPartyOf(send.payload)).toList();
    for (State.Guard guard : send.guards) {
      Value condition = guard.condition();
      send.conditionedOn.addAll(condition.responses);
      for (Send earlier : alike) {
        if (condition.isNewerThan(earlier.response)
            && !condition.responses.contains(earlier)
            && readsBack(condition, earlier, send)) {
          send.conditionedOn.add(earlier);
        }
      }
    }
  }

  /** A status that is read back for the same order is the outcome of the earlier send too. */
  private boolean readsBack(Value condition, Send earlier, Send send) {
    List<Value> tested =
        Value.reach(
            List.of(condition),
            value ->
                value.isNewerThan(earlier.response)
                    ? Lists.join(value.parts, value.influences())
                    : List.of());
    run.spend(tested.size());
    List<Value> asked =
        tested.stream()
            .filter(
                value ->
                    value.isNewerThan(earlier.response)
                        && value.isUnknown()
                        && !send.payload.data.contains(value.fingerprint))
            .toList();
    run.demand(asked);
    return tested.stream()
            .anyMatch(
                value ->
                    value.name.length() < 40
                        && (run.library.has(Word.OUTCOME, value.name)
                            || run.library.has(Word.SUCCESS, value.name)))
        && Value.everythingIn(asked).stream()
            .anyMatch(
                value -> value.isForeign() && earlier.payload.data.contains(value.fingerprint));
  }
}
