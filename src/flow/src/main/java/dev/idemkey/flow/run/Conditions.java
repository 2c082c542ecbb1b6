package dev.idemkey.flow.run;

import dev.idemkey.core.Names;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.Word;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides conditions where the values, or the run's idea of the server, allow it. */
final class Conditions {
  private static final long FAR = 1_000_000;

  private final Run run;

  Conditions(Run run) {
    this.run = run;
  }

  /** Returns whether the condition holds, or null if both are possible. */
  @Nullable Boolean decide(Value condition) {
    if (condition.detail instanceof Boolean holds) {
      return holds;
    }
    Boolean byName =
        (condition.outcome == null || condition.is(Kind.COMPUTED))
            ? null
            : hasMeaning(condition.outcome, condition.name);
    if (byName == null) {
      condition.responses.forEach(send -> send.tested = true);
    }
    return byName;
  }

  Value not(Value condition) {
    Boolean holds = decide(condition);
    return holds == null ? Value.computed("not", condition) : Value.constant(!holds);
  }

  Value or(Value left, Value right) {
    Boolean first = decide(left);
    Boolean second = decide(right);
    if (first != null) {
      return first ? left : right;
    }
    return second == null ? Value.computed("or", left, right) : second ? right : left;
  }

  Value equal(Value left, Value right) {
    if (left.isNull() || right.isNull()) {
      return absent(left.isNull() ? right : left, false);
    }
    Boolean holds = isEqual(left.bare(), right.bare());
    return result(
        holds == null ? isEqual(right.bare(), left.bare()) : holds, "equals", left, right);
  }

  Value less(Value left, Value right) {
    List<Long> lefts = numbers(left, right);
    List<Long> rights = numbers(right, left);
    Set<Boolean> results = new HashSet<>();
    lefts.forEach(one -> rights.forEach(other -> results.add(one < other)));
    return result(results.size() == 1 ? results.contains(true) : null, "less", left, right);
  }

  Value isA(Value value, String typeName) {
    return result(
        (isFailed(value) && run.exceptions.isDefinite(typeName)) ? false : null,
        "instanceof",
        value);
  }

  /** Returns whether the value is null, or with {@code orEmpty} also whether it is empty. */
  Value absent(Value value, boolean orEmpty) {
    Value bare = run.foreign.contents(value).bare();
    Boolean absent =
        switch (bare.kind) {
          case CONSTANT -> bare.detail == null || (orEmpty && bare.name.isBlank());
          case DRAWN, TEXT, FUNCTION, DEFERRED, OBJECT -> false;
          // Of the paths behind a choice, the one on which a key was drawn is the one in question.
          case COMPUTED, CHOICE -> bare.holdsDraw() ? false : null;
          case RESPONSE -> (isFailed(bare) && !run.world.throwing()) ? null : false;
          default -> Stores.isKnownPresent(bare) ? false : null;
        };
    return result(absent, "absent", value);
  }

  private static boolean isFailed(Value value) {
    return value.outcome != null && value.outcome.failed;
  }

  private @Nullable Boolean isEqual(Value one, Value other) {
    Long number = other.number();
    if (one.outcome != null && number != null) {
      return hasStatus(one.outcome, one.name.equals("/") ? number * 100 : number);
    }
    if (one.outcome != null && (other.string() != null || other.isNamedConstant())) {
      return hasMeaning(one.outcome, other.name);
    }
    if (one.is(Kind.STEP) && one.detail instanceof Long from && number != null) {
      return (one.name.equals("+") ? number < from : number > from) ? false : null;
    }
    if (one.isNamedConstant() && other.isNamedConstant() && one.parts.equals(other.parts)) {
      return one.name.equals(other.name);
    }
    boolean comparable = one.is(Kind.CONSTANT) && other.is(Kind.CONSTANT);
    return comparable ? one.name.equals(other.name) : null;
  }

  /** Returns the numbers that stand for all that a value may be, or none if it is unknown. */
  private static List<Long> numbers(Value value, Value comparedWith) {
    Long number = value.number();
    Long bound = comparedWith.number();
    if (value.outcome != null && bound != null && bound >= 199 && bound <= 600) {
      value.outcome.tested = true;
      return List.of(value.outcome.failed ? 503L : 200L);
    }
    if (value.is(Kind.STEP) && value.detail instanceof Long from) {
      // The second pass of a loop stands for all later ones.
      return List.of(from, value.name.equals("+") ? from + FAR : from - FAR);
    }
    return number == null ? List.of() : List.of(number);
  }

  private static @Nullable Boolean hasStatus(Send send, long status) {
    if (status < 200 || status > 599) {
      return null;
    }
    send.tested = true;
    boolean passing = status >= 500 || status == 408 || status == 429;
    return send.failed ? (passing ? null : false) : (Boolean) (status < 300);
  }

  /** Returns whether a response is what a name such as {@code isSuccessful} or {@code OK} says. */
  private @Nullable Boolean hasMeaning(Send send, String name) {
    send.tested = true;
    if (run.library.has(Word.DEFINITE, name)) {
      return false;
    }
    if (run.library.has(Word.FAILURE, name)) {
      return send.failed ? null : false;
    }
    return (run.library.has(Word.SUCCESS, name) && !Names.words(name).contains("not"))
        ? !send.failed
        : null;
  }

  private static Value result(@Nullable Boolean holds, String test, Value... operands) {
    return holds == null ? Value.computed(test, operands) : Value.constant(holds);
  }
}
