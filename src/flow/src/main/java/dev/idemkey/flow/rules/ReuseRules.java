package dev.idemkey.flow.rules;

import dev.idemkey.core.Rule;
import dev.idemkey.flow.rules.Reporter.Draft;
import dev.idemkey.flow.run.Draw;
import dev.idemkey.flow.run.Lifetime;
import dev.idemkey.flow.run.Payload;
import dev.idemkey.flow.run.Payload.Difference;
import dev.idemkey.flow.run.Send;
import dev.idemkey.flow.run.Sink;
import dev.idemkey.flow.run.Step;
import dev.idemkey.flow.run.Trial;
import dev.idemkey.flow.run.Value;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Syntax;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds two operations that one call sends under one key, although the first has succeeded. */
final class ReuseRules {
  static final String HARM =
      "The server answers the second with the result of the first, or refuses it. ";

  private final Trial trial;
  private final Reporter reporter;

  ReuseRules(Trial trial, Reporter reporter) {
    this.trial = trial;
    this.reporter = reporter;
  }

  void check() {
    for (Send second : trial.success()) {
      for (Send first : second.earlier()) {
        List<Step> apart = second.step().apartFrom(first.step());
        if (!apart.isEmpty()
            && isSameKey(first.key(), second.key())
            && !second.dependsOnOutcomeOf(first)
            && areDifferentOperations(first, second, apart.get(0))) {
          report(first, second, apart);
        }
      }
    }
  }

  private static boolean isSameKey(Value first, Value second) {
    List<Value> before = first.origins();
    // A literal is reported as such. A call out of reach may answer differently each time.
    return first.fingerprint() == second.fingerprint()
        && first.string() == null
        && second.origins().stream()
            .allMatch(
                part -> before.contains(part) || !(part.is(Value.Kind.DRAWN) || part.isUnknown()));
  }

  private static boolean areDifferentOperations(Send first, Send second, Step parting) {
    Payload one = first.payload();
    Payload other = second.payload();
    Difference difference = one.difference(other);
    Sink.Place place = second.key().sink().place();
    boolean drawn = drawOf(second.key()) != null;
    if (first.isSdkWrite()
        && second.isSdkWrite()
        && (isBatch(parting) || second.alwaysFollows(first))) {
      return difference != Difference.NONE || !one.hasPartyOf(other) || !one.hasAddressOf(other);
    }
    // A service may tag several of its own records with the key that it was given.
    boolean tags = !drawn && (second.isLocal() || !place.reaches(Sink.Place.PARAMETER));
    if (tags || !one.hasPartyOf(other)) {
      return false;
    }
    if (isBatch(parting) && first.step().route().equals(second.step().route())) {
      // One event that goes to several subscribers keeps its key.
      return difference == Difference.DATA
          || difference == Difference.COUNTER
          || (drawn && !one.hasAddressOf(other));
    }
    List<Step> firstApart = first.step().apartFrom(second.step());
    boolean sameCall =
        !firstApart.isEmpty()
            && Syntax.lastName(callIn(firstApart).tree())
                .equals(Syntax.lastName(callIn(second.step().apartFrom(first.step())).tree()));
    List<Site> firstRoute = firstApart.stream().map(Step::site).toList();
    List<Site> route = second.step().route();
    boolean recurs =
        !firstRoute.isEmpty()
            && Collections.lastIndexOfSubList(route, firstRoute)
                == route.size() - firstRoute.size();
    return (sameCall || recurs)
        && second.alwaysFollows(first)
        && one.hasAddressOf(other)
        && difference.compareTo(Difference.CONSTANTS) >= 0;
  }

  private void report(Send first, Send second, List<Step> apart) {
    Step parting = apart.get(0);
    Sink sink = second.key().sink();
    Draw draw = drawOf(second.key());
    Site again = callIn(apart);
    Draft draft;
    if (isBatch(parting)) {
      Site site = draw == null ? again : Reporter.placeOf(draw, sink);
      String remedy =
          draw == null
              ? "Add the item's id to the key."
              : "Draw a key for each item, inside the loop at "
                  + Reporter.lineOf(parting.site(), site)
                  + ".";
      draft =
          new Draft(
              Rule.KEY_REUSED,
              site,
              "one idempotency key is sent with every item of a batch",
              HARM + remedy);
      if (draw != null) {
        draft.note(site, "drawn once here");
      }
      draft.note(parting.site(), "repeated for each item here").note(again, "sent here");
    } else {
      draft =
          new Draft(
                  Rule.KEY_REUSED,
                  again,
                  "one idempotency key is sent with two different operations",
                  HARM + "Give each operation its own key.")
              .note(callIn(first.step().apartFrom(second.step())), "sent here")
              .note(again, "sent again here");
    }
    reporter.report(draft.unlessCalled(draw != null && draw.lifetime() != Lifetime.CALL));
  }

  private static boolean isBatch(Step parting) {
    return parting.kind() == Step.Kind.LOOP || parting.kind() == Step.Kind.EACH;
  }

  private static Site callIn(List<Step> steps) {
    return steps.stream()
        .filter(step -> step.kind() == Step.Kind.CALL || step.kind() == Step.Kind.SEND)
        .findFirst()
        .orElseThrow()
        .site();
  }

  private static @Nullable Draw drawOf(Value key) {
    return key.origins().stream()
        .filter(part -> part.is(Value.Kind.DRAWN))
        .map(Value::draw)
        .filter(draw -> draw.source() != Draw.Source.SDK)
        .findFirst()
        .orElse(null);
  }
}
