package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * What one method does with keys: first when every send succeeds, then when each in turn fails.
 *
 * @param keys each key that the successful run made
 * @param success the sends of that run
 * @param failures the sends of each run in which one failed
 * @param entered the methods that were run from this one
 * @param passesKeyOn whether the method sends a key or hands one to its caller
 * @param handsBackKey whether a key may go in or out with its arguments or its result
 * @param providesClient whether it is a factory whose result has an interceptor
 * @param outages stands for the failures that were tried, for {@link Horizon#noteHarmless}
 */
public record Trial(
    List<Value> keys,
    List<Send> success,
    List<List<Send>> failures,
    Set<MethodDecl> entered,
    boolean passesKeyOn,
    boolean handsBackKey,
    boolean providesClient,
    Set<Object> outages) {
  private static final List<Integer> CALL_DEPTHS = List.of(15, 6, 3, 1);
  private static final int MOST_WIDENINGS = 8;

  /** Returns whether it puts a key into an object. */
  public boolean setsKey() {
    return keys.stream()
        .anyMatch(key -> key.sink().place() != Sink.Place.VARIABLE && key.holdsDraw());
  }

  /** Returns whether it draws a key for a send or a header, as an interceptor or a task does. */
  public boolean setsHeader() {
    return Stream.concat(
            success.stream().map(Send::key),
            keys.stream().filter(key -> key.sink().place().reaches(Sink.Place.ENTRY)))
        .anyMatch(Value::holdsDraw);
  }

  /** Returns whether a key is made straight from a parameter, so that each caller chooses it. */
  public boolean takesKey() {
    return keys.stream()
        .flatMap(key -> key.origins().stream())
        .map(part -> part.is(Kind.OPAQUE) && !part.parts.isEmpty() ? part.parts.get(0) : part)
        .anyMatch(part -> part.is(Kind.INPUT) && part.parts.isEmpty() && !part.isOfProject());
  }

  /** Runs a method, less deeply if it must; empty if even its own body is too much. */
  public static Optional<Trial> of(MethodDecl method, Horizon horizon) {
    for (int depth : CALL_DEPTHS) {
      try {
        return Optional.of(of(method, horizon, depth));
      } catch (Run.TooLong e) {
        // The next, shallower try leaves more callees unknown.
      }
    }
    return Optional.empty();
  }

  private static Trial of(MethodDecl method, Horizon horizon, int depth) {
    Step root = Step.root(new Site(method.owner().unit(), method.tree()));
    for (int widenings = 0; ; widenings++) {
      Outages outages = new Outages(horizon.harmlessOutages);
      Run run = new Run(horizon, root, World.SUCCESS, depth);
      List<Value> handedBack = execute(method, run);
      boolean widened = run.widened;
      List<List<Send>> failures = new ArrayList<>();
      for (World world :
          widened && widenings < MOST_WIDENINGS ? List.<World>of() : outages.worthTrying(run)) {
        Run failing = new Run(horizon, root, world, depth);
        execute(method, failing);
        failures.add(failing.wire.sent);
        widened |= failing.widened;
      }
      if (!widened || widenings == MOST_WIDENINGS) {
        boolean intercepts = !run.interceptors.of(handedBack.get(0)).isEmpty();
        Stream<Value> passed =
            Stream.of(
                    run.wire.sent.stream().map(Send::key),
                    run.keys.all.stream().filter(key -> key.sink().place().reaches(Sink.Place.SDK)),
                    handedBack.stream()
                        .flatMap(value -> Stream.ofNullable(run.keys.carriedBy(List.of(value)))))
                .flatMap(keys -> keys);
        boolean open = intercepts || run.sends.dependsOnCaller;
        boolean passes =
            open
                || passed.anyMatch(key -> concernsCallers(key, run))
                || (handedBack.get(0).is(Kind.FUNCTION) && !run.keys.all.isEmpty());
        return new Trial(
            run.keys.all,
            run.wire.sent,
            failures,
            run.methods.entered,
            passes,
            open
                || handedBack.stream()
                    .anyMatch(value -> run.keys.carriedBy(List.of(value)) != null),
            intercepts && Wiring.isFactory(method, run.library),
            outages.tried);
      }
    }
  }

  /**
   * A key that is only copied from a field of its name is followed from where that field is set.
   */
  private static boolean concernsCallers(Value key, Run run) {
    Vocabulary vocabulary = run.vocabulary(key.sink().site());
    return key.origins().stream()
        .anyMatch(
            part ->
                part.is(Kind.DRAWN)
                    || (part.isForeign()
                        && (part.parts.isEmpty() || !vocabulary.isKey(part.name))));
  }

  /** Returns what a caller gets back: the result first, then the arguments. */
  @CanIgnoreReturnValue
  static List<Value> execute(MethodDecl method, Run run) {
    TypeDecl type = method.owner();
    Site site = run.step.site();
    List<Value> arguments =
        method.parameters().stream()
            .map(parameter -> Value.input(parameter.getName().toString(), null))
            .toList();
    Value self =
        method.isConstructor()
            ? run.instances.allocate(type, List.of(), null)
            : method.is(Modifier.STATIC)
                ? run.fields.type(type.ref())
                : Value.input("this", type.ref());
    Call call = new Call(site, method.name(), self, arguments, "", false);
    run.lifetime =
        Wiring.isFactory(method, run.library)
            ? Lifetime.SHARED
            : TypeDecl.initialises(method) ? run.fields.lifetimeOf(type) : Lifetime.CALL;
    Value result =
        method.isConstructor()
            ? run.instances.construct(method, self, call)
            : run.methods.execute(method, call, true);
    run.lifetime = Lifetime.CALL;
    Value item = run.pipelines.subscribe(result);
    if (!result.equals(self)) {
      run.functions.exercise(result, site);
    }
    if (run.retries.redelivery != null) {
      run.at(
          Step.Kind.REDELIVERY,
          run.retries.redelivery,
          2,
          () -> run.methods.execute(method, call, true));
    }
    run.fields.noteKeptDraws();
    run.pipelines.finish();
    run.sends.probe(
        Wiring.isFactory(method, run.library) && Wiring.isPlugIn(method, run.library)
            ? run.interceptors.plugInto(run.expressions.nothing, result, method)
            : result,
        site);
    return Lists.join(List.of(result, item), Lists.join(arguments, run.fields.valuesOf(self)));
  }
}
