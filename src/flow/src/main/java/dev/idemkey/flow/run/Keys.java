package dev.idemkey.flow.run;

import dev.idemkey.core.Provider;
import dev.idemkey.core.Providers;
import dev.idemkey.flow.run.Sink.Place;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Marks values as keys, and finds the key that a request holds. */
final class Keys {
  private static final Set<String> KEEPS_KEY =
      Set.of("toString", "trim", "strip", "get", "value", "getValue", "orElseThrow");
  private static final Comparator<Value> LATEST_ON_THE_WIRE =
      Comparator.<Value, Boolean>comparing(key -> key.sink().place().reaches(Place.ENTRY))
          .thenComparingLong(key -> key.serial);

  /** Each key that this run has made. */
  final List<Value> all = new ArrayList<>();

  private final Run run;

  Keys(Run run) {
    this.run = run;
  }

  static Value withValue(Value key, Value value) {
    return new Value(Kind.KEY, "", List.of(value.bare()), key.sink());
  }

  /** Returns the key that was last put into any of the values, or null. */
  @Nullable Value carriedBy(List<Value> values) {
    List<Value> start =
        all.isEmpty() ? List.of() : keyed(values.stream().map(run.foreign::contents).toList());
    if (start.isEmpty()) {
      return null;
    }
    List<Value> held =
        Value.reach(
            start,
            value ->
                value.holdsParts()
                    ? keyed(value.parts)
                    // A service holds its collaborators' keys only by accident.
                    : value.is(Kind.KEY) || value.is(Kind.TYPE) || value.name.equals("this")
                        ? List.of()
                        : keyed(run.fields.valuesOf(value)));
    run.spend(held.size() / 8);
    return held.stream()
        .filter(value -> value.is(Kind.KEY) && !value.isNull())
        .max(LATEST_ON_THE_WIRE)
        .orElse(null);
  }

  Value markIfNamed(Value value, Place place, String name, Site site) {
    // A constant of this name may hold the header's name.
    boolean isName =
        value.string() != null
            && run.vocabulary(site).isKey(Objects.requireNonNull(value.string()));
    return run.vocabulary(site).isKey(name) && !isName
        ? mark(value, place, name, site, Providers.ofHeader(name).orElse(null))
        : value;
  }

  Value mark(Value given, Place place, String name, Site site, @Nullable Provider provider) {
    Value value = run.foreign.contents(given);
    boolean stronger =
        value.is(Kind.KEY) && (!place.reaches(value.sink().place()) || place == Place.VARIABLE);
    if (stronger
        || value.isNull()
        || value.is(Kind.FUNCTION)
        || value.is(Kind.DEFERRED)
        || value.detail instanceof Boolean) {
      return given;
    }
    // A header's values come as a list.
    Value inner =
        value.is(Kind.ASSEMBLED)
                && value.parts.size() == 2
                && value.lineage.startsWith("java.util.")
                && place.reaches(Place.ENTRY)
            ? value.parts.get(1)
            : value;
    Value key =
        new Value(
            Kind.KEY,
            "",
            List.of((place == Place.VARIABLE ? given : inner).bare()),
            new Sink(place, name, site, run.step, provider, run.lifetime));
    all.add(key);
    if (place.reaches(Place.SDK)) {
      run.demand(key.origins());
    }
    return key;
  }

  /** Marks the result of a method such as {@code newIdempotencyKey}. */
  Value markResult(Value result, MethodDecl method, Site site) {
    boolean text = method.returnType() == null || method.returnType().home() == null;
    return text && !result.is(Kind.ASSEMBLED) && !method.name().contains("By")
        ? markIfNamed(result, Place.VARIABLE, method.name(), site)
        : result;
  }

  /** Keeps the mark on what a call such as {@code toString} makes of a key. */
  Value keepMark(Call call, Value result) {
    return KEEPS_KEY.contains(call.name()) && !result.isNull()
        ? withValue(call.receiver(), result)
        : result;
  }

  private static List<Value> keyed(List<Value> values) {
    return values.stream().filter(Value::mayHoldKey).toList();
  }
}
