package dev.idemkey.flow.run;

import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.Library;
import dev.idemkey.flow.source.TypeRef;
import dev.idemkey.flow.source.Word;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what is put into a map, holder or repository, so that a later attempt finds it there.
 */
final class Stores {
  /** Starts the name of a slot that is no field. */
  static final String SLOT = "#";

  private static final String WRITES = SLOT + "writes";
  private static final String POSITION = SLOT + "position";

  private static final String RETURNED = SLOT + "returned";

  private final Run run;
  private final Map<Long, Map<String, Slot>> fieldsByQuestion = new HashMap<>();

  /** Marks the result of a look-up that will find what an earlier attempt stored. */
  private record Present() {}

  Stores(Run run) {
    this.run = run;
  }

  static boolean isKnownPresent(Value value) {
    return value.detail instanceof Present;
  }

  /**
   * Returns the result if the call reads or writes a store in a way that is known, or else null.
   */
  @Nullable Value call(Call call) {
    String name = call.name();
    Library library = run.library;
    if (call.isStatic() || call.receiver().outcome != null) {
      return null;
    }
    if (library.starts(Word.ADVANCES, name)
        || name.equals("readLine")
        || (name.startsWith("remove") && call.arity() == 0)) {
      return advance(call);
    }
    Slot position = call.receiver().slots.get(POSITION);
    if (position != null
        && call.arity() == 1
        && call.argument(0).equals(run.get(position))
        && !library.starts(Word.FORGETS, name)
        && call.receiver().lineage.startsWith("java.util")) {
      // The item goes back on its queue.
      run.set(call.receiver().slot(RETURNED, () -> run.expressions.nothing), call.argument(0));
    }
    if (name.equals("computeIfAbsent")
        || name.equals("putIfAbsent")
        || (name.equals("get") && call.argument(1).is(Kind.FUNCTION))) {
      return putIfAbsent(call);
    }
    if (library.starts(Word.READS, name)) {
      run.sends.noteLookUp(call);
      Value found = recall(call);
      boolean test =
          name.startsWith("contains") || name.startsWith("exists") || name.startsWith("has");
      return found != null && test
          ? run.conditions.not(run.conditions.absent(found, false))
          : found;
    }
    boolean writes =
        (library.starts(Word.STORES, name)
                && (!name.startsWith("set")
                    || name.equals("set")
                    || name.endsWith("Attribute")
                    || name.endsWith("IfAbsent")))
            || name.equals("compareAndSet");
    if (writes || library.starts(Word.FORGETS, name)) {
      remember(
          call,
          name,
          name.equals("compareAndSet") ? Lists.rest(call.arguments()) : call.arguments(),
          name.equals("compareAndSet"));
    }
    // A repository returns what it was given.
    boolean saves =
        writes && call.arity() == 1 && call.receiver().isOfProject() && run.parties.isQuiet(call);
    return saves ? call.argument(0) : null;
  }

  void remember(Call call, String operation, List<Value> arguments) {
    remember(call, operation, arguments, false);
  }

  private void remember(Call call, String operation, List<Value> arguments, boolean onlyIfAbsent) {
    Value before = onlyIfAbsent ? recall(call.with(List.of())) : null;
    if (before == null || before.isNull()) {
      Slot writes = writesOf(call);
      run.set(
          writes,
          Value.of(Kind.ASSEMBLED, operation, Lists.join(List.of(run.get(writes)), arguments)));
    }
  }

  /** Returns where a cursor such as a result set stands, if it has moved. */
  List<Value> positionOf(Call call) {
    Slot position = call.receiver().slots.get(POSITION);
    return position == null ? List.of() : List.of(run.get(position));
  }

  /** Has the answers to the same question be one object, so that a field set on one stays set. */
  Value sharingFields(Value answer, boolean repeatable) {
    if (repeatable) {
      answer.slots =
          fieldsByQuestion.computeIfAbsent(answer.fingerprint, question -> new LinkedHashMap<>());
    }
    return answer;
  }

  private Value advance(Call call) {
    Slot returned = call.receiver().slots.get(RETURNED);
    if (returned != null && !run.get(returned).newest().isNull()) {
      Value again = run.get(returned).newest();
      run.set(returned, run.expressions.nothing);
      return again;
    }
    Slot position = call.receiver().slot(POSITION, () -> run.expressions.nothing);
    Value item =
        Value.of(Kind.ITEM, call.name(), List.of(call.receiver(), run.get(position)))
            .from(call.receiver());
    TypeRef type = call.receiver().type;
    item.skipped = run.foreign.opaque(call).skipped;
    run.set(position, item);
    return item.declared(type == null ? null : type.item());
  }

  private Value putIfAbsent(Call call) {
    run.sends.noteLookUp(call);
    Value held =
        run.keyArguments.namesKey(call, 0) ? run.keys.carriedBy(List.of(call.receiver())) : null;
    Value found = held == null ? recall(call.with(List.of(call.argument(0)))) : held;
    if (found != null && !found.isNull()) {
      return found;
    }
    boolean computes = call.argument(1).is(Kind.FUNCTION);
    Value value =
        computes
            ? run.functions.apply(call.argument(1), List.of(call.argument(0)), call.site())
            : call.argument(1);
    value = run.keyArguments.markPairs(call.with(List.of(call.argument(0), value))).argument(1);
    remember(call, "put", List.of(call.argument(0), value));
    if (value.is(Kind.KEY) && run.keys.carriedBy(List.of(call.receiver())) == null) {
      run.foreign.discard(
          run.foreign.assembled(call.with(List.of(call.argument(0), value)), Kind.ASSEMBLED, null));
    }
    Value earlier = run.foreign.opaque(call);
    return !computes ? earlier : found == null ? Value.either(earlier, value, List.of()) : value;
  }

  /** Returns what this run has stored for a question, or null if it has stored nothing. */
  private @Nullable Value recall(Call call) {
    List<Value> question = call.arguments();
    for (Value write = run.get(writesOf(call)).newest();
        write.is(Kind.ASSEMBLED);
        write = write.parts.get(0).newest()) {
      run.spend(1);
      List<Value> given = Lists.rest(write.parts);
      boolean same =
          question.isEmpty()
              ? call.name().equals("get") || call.name().equals("compareAndSet")
              : !given.isEmpty()
                  && given.get(0).fingerprint == question.get(0).fingerprint
                  && !question.get(0).holdsDraw();
      if (run.library.starts(Word.FORGETS, write.name)) {
        if (same || given.isEmpty()) {
          return Value.constant(null);
        }
      } else if (same
          && given.size() > Math.min(question.size(), 1)
          && (question.size() > 0 || given.size() == 1)
          && call.receiver().lineage.startsWith("java.")) {
        return Lists.last(given);
      } else if (!question.isEmpty()
          && question.stream().noneMatch(Value::holdsDraw)
          && (same || !call.receiver().lineage.startsWith("java."))
          && holdsDraw(given)) {
        Value answer = run.foreign.opaque(call);
        return run.stores.sharingFields(
            new Value(Kind.OPAQUE, answer.name, answer.parts, new Present()).from(answer), true);
      }
    }
    return null;
  }

  private boolean holdsDraw(List<Value> values) {
    return Value.reach(values, value -> Lists.join(value.parts, run.fields.valuesOf(value)))
        .stream()
        .anyMatch(value -> value.is(Kind.DRAWN) && value.draw().source() != Draw.Source.CLOCK);
  }

  private Slot writesOf(Call call) {
    return call.root().slot(WRITES, () -> run.expressions.nothing);
  }
}
