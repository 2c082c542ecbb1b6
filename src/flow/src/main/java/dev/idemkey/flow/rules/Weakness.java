package dev.idemkey.flow.rules;

import dev.idemkey.flow.run.Draw;
import dev.idemkey.flow.run.Sink;
import dev.idemkey.flow.run.Step;
import dev.idemkey.flow.run.Value;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A source that repeats, on which alone a key's uniqueness rests.
 *
 * @param source words for it in a message
 */
record Weakness(String source, Site site) {
  /** Sixteen hexadecimal digits hold about 64 bits. */
  private static final int ENOUGH_DIGITS = 16;

  private static final String CLOCK = "the clock";
  private static final String CUT_SHORT = "a UUID cut short";

  /** Returns nothing if any part is strong, or comes from outside and so may be. */
  static Optional<Weakness> of(Value value, Sink sink) {
    List<Weakness> found = new ArrayList<>();
    for (Value part :
        Value.reach(
            List.of(value), whole -> narrowing(whole) == null ? whole.sources() : List.of())) {
      String narrowing = narrowing(part);
      if (narrowing != null) {
        found.add(new Weakness(narrowing, Reporter.placeOf(part, sink)));
      } else if (part.is(Kind.DRAWN)) {
        String source = weakSource(part.draw(), sink);
        if (source == null) {
          return Optional.empty();
        }
        found.add(new Weakness(source, Reporter.placeOf(part.draw(), sink)));
      } else if (part.isUnknown() && !part.isNamedConstant()) {
        return Optional.empty();
      }
    }
    // The time and a few random digits together rarely repeat.
    boolean combined =
        found.stream().map(Weakness::source).toList().containsAll(List.of(CLOCK, CUT_SHORT));
    return combined ? Optional.empty() : found.stream().findFirst();
  }

  private static @Nullable String narrowing(Value value) {
    if (!value.is(Kind.COMPUTED)) {
      return null;
    }
    if (Set.of("hashCode", "hash", "identityHashCode").contains(value.name())) {
      return "a 32-bit hash code";
    }
    boolean firstGroup = value.name().equals("get") && value.parts().get(0).name().equals("split");
    boolean cut =
        firstGroup
            || (Set.of("substring", "left", "right").contains(value.name())
                && KeyShape.of(value).longest() < ENOUGH_DIGITS);
    List<Value> origins = cut ? value.origins() : List.of();
    return origins.stream()
                .anyMatch(part -> part.is(Kind.DRAWN) && part.draw().source() == Draw.Source.UUID)
            && origins.stream().noneMatch(Value::isUnknown)
        ? CUT_SHORT
        : null;
  }

  private static @Nullable String weakSource(Draw draw, Sink sink) {
    boolean drawnOften =
        draw.step().apartFrom(sink.step()).stream()
            .anyMatch(step -> step.kind() == Step.Kind.LOOP || step.kind() == Step.Kind.EACH);
    return switch (draw.source()) {
      case CLOCK -> CLOCK;
      case COUNTER -> "a counter that restarts with each process";
      case WEAK_RANDOM -> "Math.random";
      case PLAIN_RANDOM ->
          Syntax.lastName(draw.site().tree()).equals("nextInt") && !drawnOften
              ? "one random int"
              : null;
      case UUID, RANDOM, SDK -> null;
    };
  }
}
