package dev.idemkey.flow.run;

import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.Role;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code Optional}, collections and streams, and for tests on presence. */
final class Containers {
  private static final Set<String> RETURN_FIRST =
      Set.of("requireNonNull", "checkNotNull", "ofNullable", "unmodifiableMap", "copyOf");
  private static final Set<String> FIRST_OR_SECOND =
      Set.of("orElse", "requireNonNullElse", "defaultIfBlank", "defaultIfEmpty", "firstNonNull");
  private static final Set<String> FIRST_OR_SUPPLIED =
      Set.of("orElseGet", "requireNonNullElseGet", "or");
  private static final Set<String> IS_ABSENT =
      Set.of("isEmpty", "isBlank", "isNull", "isNullOrEmpty");
  private static final Set<String> IS_PRESENT =
      Set.of("isPresent", "nonNull", "hasText", "hasLength", "isNotBlank", "isNotEmpty");

  private final Run run;

  Containers(Run run) {
    this.run = run;
  }

  /** Returns two items of a collection, which stand for all. */
  List<Value> itemsOf(Value collection) {
    if (collection.is(Kind.ITEMS)) {
      return collection.parts;
    }
    Value key = run.keys.carriedBy(List.of(collection));
    if (key != null
        && key.sink().place().reaches(Sink.Place.ENTRY)
        && collection.chain().stream()
            .noneMatch(link -> link.name.equals("add") && link.parts.size() == 2)) {
      // Of a map of headers, only the entry with the key matters.
      return List.of(run.foreign.contents(collection));
    }
    TypeRef type = collection.type == null ? null : collection.type.item();
    return Stream.of("first", "second")
        .map(
            which -> {
              Value item = Value.of(Kind.ITEM, which, List.of(collection)).declared(type);
              item.skipped = collection.skipped;
              return run.stores.sharingFields(item, true);
            })
        .toList();
  }

  /** Applies a function to each item, and returns the results. */
  Value forEach(List<Value> items, Site site, UnaryOperator<Value> function) {
    List<Value> results = new ArrayList<>();
    for (Value item : items) {
      results.add(run.at(Step.Kind.EACH, site, results.size() + 1, () -> function.apply(item)));
    }
    return Value.of(Kind.ITEMS, "", results);
  }

  /** Returns the result if the call is one on a container, or else null. */
  @Nullable Value call(Call call, Set<Role> roles) {
    String name = call.name();
    List<Value> operands = call.isStatic() ? call.arguments() : call.operands();
    Value first = operands.isEmpty() ? Value.unknown() : operands.get(0);
    if (roles.contains(Role.MEMOIZE)) {
      return memoized(first, call.site());
    }
    if (call.isStatic() && call.receiver().lineage.equals("java.util.Optional")) {
      return name.equals("empty") ? Value.constant(null) : first;
    }
    if (call.isStatic()
        && (RETURN_FIRST.contains(name) || (name.equals("valueOf") && first.is(Kind.KEY)))) {
      return first;
    }
    if (operands.size() == 1 && (IS_ABSENT.contains(name) || IS_PRESENT.contains(name))) {
      Value absent = run.conditions.absent(first, !name.endsWith("Null"));
      return IS_ABSENT.contains(name) ? absent : run.conditions.not(absent);
    }
    if (operands.size() == 2 && name.startsWith("equals")) {
      return run.conditions.equal(first, operands.get(1));
    }
    if (operands.size() == 2
        && (FIRST_OR_SECOND.contains(name)
            || (FIRST_OR_SUPPLIED.contains(name) && operands.get(1).is(Kind.FUNCTION)))) {
      Value second = operands.get(1);
      return run.paths.branch(
          run.conditions.absent(first, false),
          () ->
              FIRST_OR_SECOND.contains(name)
                  ? second
                  : run.functions.apply(second, List.of(), call.site()),
          () -> unwrapped(first));
    }
    if (name.equals("orElseThrow")
        || (name.equals("get") && call.arity() == 0 && isOptional(first))) {
      return unwrapped(first);
    }
    return call.isStatic() && !call.receiver().lineage.startsWith("java.util.stream")
        ? null
        : onItems(call);
  }

  private @Nullable Value onItems(Call call) {
    String name = call.name();
    Value receiver = call.receiver();
    Value function = call.argument(0);
    if (name.equals("stream")
        || name.equals("parallelStream")
        || (call.isStatic() && (name.startsWith("range") || name.equals("of")))) {
      return Value.of(
          Kind.ITEMS, "", itemsOf(call.isStatic() ? run.foreign.opaque(call) : receiver));
    }
    if (!function.is(Kind.FUNCTION)) {
      return !receiver.is(Kind.ITEMS)
          ? null
          : name.startsWith("find")
              ? stoppingEarly(receiver, run.foreign.opaque(call))
              : name.equals("count") || name.equals("size") || name.equals("get") ? null : receiver;
    }
    if (receiver.is(Kind.ITEMS) || name.equals("forEach")) {
      Value key = run.keys.carriedBy(List.of(receiver));
      Value results =
          forEach(
              itemsOf(receiver),
              call.site(),
              item -> {
                Value second =
                    item.is(Kind.ITEM) || key == null ? run.fields.read(item, "value") : key;
                boolean pair =
                    run.functions.arity(function) == 2
                        || (run.functions.arity(function) < 0
                            && !item.is(Kind.ITEM)
                            && !receiver.is(Kind.ITEMS));
                Value result =
                    run.functions.apply(
                        function, pair ? List.of(item, second) : List.of(item), call.site());
                if (name.startsWith("forEach")) {
                  run.foreign.discard(result);
                }
                return result;
              });
      return name.startsWith("map") || name.startsWith("flatMap")
          ? results
          : name.equals("filter") || name.equals("peek") || name.equals("sorted")
              ? filtered(receiver, results)
              : name.endsWith("Match")
                  ? stoppingEarly(results, Value.computed(name, results))
                  : Value.computed(name, results);
    }
    if (Set.of("map", "flatMap", "filter", "ifPresent").contains(name) && call.arity() == 1) {
      Value mapped =
          run.paths.branch(
              run.conditions.absent(receiver, false),
              () -> Value.constant(null),
              () -> {
                Value result =
                    run.functions.apply(function, List.of(unwrapped(receiver)), call.site());
                if (name.equals("ifPresent")) {
                  run.foreign.discard(result);
                }
                return name.equals("filter") ? receiver : result;
              });
      // Whether it is present still depends on the receiver alone.
      return mapped.is(Kind.CHOICE) && mapped.parts.size() == 2 && mapped.parts.get(1).isForeign()
          ? mapped.parts.get(1)
          : mapped;
    }
    return null;
  }

  private static Value filtered(Value items, Value tests) {
    Value kept = Value.of(Kind.ITEMS, "", items.parts);
    kept.influencedBy(List.of(items, tests));
    return kept;
  }

  /** A stream that stops at the first match sends again only if the last outcome was none. */
  private static Value stoppingEarly(Value items, Value result) {
    items.responses.forEach(send -> send.conditionedOn.addAll(items.responses));
    return result;
  }

  /** An {@code Optional} is treated as the value in it. */
  private static Value unwrapped(Value optional) {
    if (optional.type != null && optional.type.name().equals("java.util.Optional")) {
      TypeRef item = optional.type.item();
      optional.type = null;
      optional.lineage = "";
      return optional.declared(item);
    }
    return optional;
  }

  private static boolean isOptional(Value value) {
    boolean madeInSight = !value.isForeign() && !value.is(Kind.ASSEMBLED) && !value.is(Kind.TYPE);
    return madeInSight
        || value.lineage.equals("java.util.Optional")
        || (value.is(Kind.OPAQUE) && value.name.startsWith("find"));
  }

  private Value memoized(Value supplier, Site site) {
    Slot kept = new Slot(supplier);
    Lifetime lifetime = run.lifetime;
    return Value.function(
        arguments -> {
          if (kept.initial.equals(supplier)) {
            kept.initial =
                run.living(lifetime, () -> run.functions.apply(supplier, List.of(), site));
          }
          return kept.initial;
        });
  }
}
