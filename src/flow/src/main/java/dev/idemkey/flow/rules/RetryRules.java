package dev.idemkey.flow.rules;

import dev.idemkey.core.Rule;
import dev.idemkey.flow.rules.Reporter.Draft;
import dev.idemkey.flow.run.Draw;
import dev.idemkey.flow.run.Payload.Difference;
import dev.idemkey.flow.run.Send;
import dev.idemkey.flow.run.Sink;
import dev.idemkey.flow.run.Step;
import dev.idemkey.flow.run.Trial;
import dev.idemkey.flow.run.Value;
import dev.idemkey.flow.source.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds one operation sent under two keys. A send is a retry of an earlier one if it asks for the
 * same and happens because of how that one ended: only after a failure, or after a look at the
 * outcome.
 */
final class RetryRules {
  private static final String HARM = "A timeout after the server has acted charges twice. ";

  private final Trial trial;
  private final Reporter reporter;
  private final Map<Repeat, Difference> withoutFailure = new HashMap<>();

  /** Two sends, and the step with which the way to the second leaves the way to the first. */
  private record Repeat(Step parting, String operation) {
    static Repeat of(Send first, Send second) {
      Step parting =
          second.step().apartFrom(first.step()).stream().findFirst().orElse(second.step());
      return new Repeat(parting, second.payload().operation());
    }
  }

  RetryRules(Trial trial, Reporter reporter) {
    this.trial = trial;
    this.reporter = reporter;
  }

  void check() {
    for (Send second : trial.success()) {
      for (Send first : second.earlier()) {
        // A counter that moves on after a success counts pages, even if a response ends the loop.
        if (!second.dependsOnOutcomeOf(first)
            || !isSameOperation(first, second)
            || difference(first, second) == Difference.COUNTER) {
          withoutFailure.merge(
              Repeat.of(first, second),
              difference(first, second),
              (one, other) -> one.compareTo(other) < 0 ? one : other);
        }
      }
    }
    for (List<Send> sends : trial.failures()) {
      sends.stream()
          .filter(second -> second.earlier().stream().anyMatch(Send::failed))
          .forEach(second -> second.earlier().forEach(first -> compare(first, second)));
    }
    for (Send second : trial.success()) {
      second.earlier().stream()
          .filter(second::dependsOnOutcomeOf)
          .forEach(first -> compare(first, second));
    }
  }

  private void compare(Send first, Send second) {
    Repeat repeat = Repeat.of(first, second);
    Difference anyway = withoutFailure.get(repeat);
    if (!isSameOperation(first, second)
        || (anyway != null && anyway.compareTo(difference(first, second)) <= 0)) {
      return;
    }
    Step retry = repeat.parting;
    Value changed = changedPart(first.key(), second.key(), retry);
    if (changed != null
        && changed.is(Value.Kind.DRAWN)
        && changed.draw().source() == Draw.Source.SDK) {
      missing(changed.draw(), retry);
    } else if (changed != null) {
      regenerated(
          changed,
          first,
          second,
          retry,
          anyway == null && difference(first, second) == Difference.NONE);
    }
  }

  private static Difference difference(Send first, Send second) {
    Difference asked =
        first.payload().hasPartyOf(second.payload()) && !second.isChosenOtherwiseThan(first)
            ? first.payload().difference(second.payload())
            : Difference.DATA;
    if (first.payload().hasAddressOf(second.payload()) || asked == Difference.DATA) {
      return asked;
    }
    // The same code with the same body at another address fails over to a replica.
    return first.step().route().equals(second.step().route()) && first.payload().dependsOnInput()
        ? Difference.CONSTANTS
        : Difference.DATA;
  }

  private static boolean isSameOperation(Send first, Send second) {
    // The same code may note a status or an error on the request between its passes.
    boolean sameCode = first.step().route().equals(second.step().route());
    return difference(first, second).compareTo(sameCode ? Difference.CONSTANTS : Difference.COUNTER)
        <= 0;
  }

  /** Returns the draw or count that went into the second key and not into the first. */
  private static @Nullable Value changedPart(Value first, Value second, Step retry) {
    List<Value> before = first.origins();
    Set<Long> fingerprints = before.stream().map(Value::fingerprint).collect(Collectors.toSet());
    List<Value> added = second.origins().stream().filter(part -> !before.contains(part)).toList();
    for (Value part : added) {
      // What a message or row kept from its first delivery is not known.
      if (part.is(Value.Kind.DRAWN)
          && !(retry.kind() == Step.Kind.REDELIVERY
              && added.stream().anyMatch(other -> other.is(Value.Kind.CHOICE)))) {
        return part;
      }
    }
    Value count =
        added.stream()
            .filter(part -> part.is(Value.Kind.STEP) && !fingerprints.contains(part.fingerprint()))
            .findFirst()
            .orElse(null);
    // As in key + "-retry".
    boolean extended =
        second.bare().is(Value.Kind.TEXT)
            && added.stream().noneMatch(part -> part.isUnknown() || part.is(Value.Kind.CHOICE))
            && added.stream()
                .anyMatch(
                    part -> part.string() != null && !fingerprints.contains(part.fingerprint()))
            && before.stream().anyMatch(part -> part.isUnknown() || part.is(Value.Kind.DRAWN));
    return count == null && extended ? second.bare() : count;
  }

  private void missing(Draw draw, Step retry) {
    Site site = draw.site();
    String remedy =
        retry.kind() == Step.Kind.ANNOTATION
            ? "Draw a key in the caller, pass it in and give it to this call."
            : "Draw a key once, before "
                + Reporter.lineOf(retry.site(), site)
                + ", and give it to this call.";
    reporter.report(
        new Draft(
                Rule.MISSING_ON_RETRY,
                site,
                "this retried write has no idempotency key, so the SDK draws a new one on every attempt",
                HARM + remedy)
            .note(retry.site(), "retried here")
            .note(site, "sent without a key here")
            .unlessCalled(isOnRoot(retry) || draw.isConditional()));
  }

  private void regenerated(
      Value changed, Send first, Send second, Step retry, boolean onlyRetries) {
    Sink sink = second.key().sink();
    Draft draft;
    if (changed.is(Value.Kind.DRAWN)) {
      Draw draw = changed.draw();
      Site site = Reporter.placeOf(draw, sink);
      String message =
          draw.source() == Draw.Source.CLOCK
              ? "the idempotency key holds the time, so it differs on every attempt"
              : "a new idempotency key is drawn on every attempt";
      draft =
          new Draft(Rule.REGENERATED_ON_RETRY, site, message, HARM + remedy(retry, site))
              .note(retry.site(), "retried here")
              .note(site, site.equals(draw.site()) ? "drawn here" : "drawn in this call")
              .note(draw.site(), "drawn here")
              .unlessCalled(isOnRoot(retry) || draw.isConditional())
              .fix(
                  () ->
                      onlyRetries ? Repairs.drawBefore(retry, site, draw, first.key()) : List.of());
    } else {
      Site site = Reporter.placeOf(second.key().bare(), sink);
      draft =
          new Draft(
                  Rule.REGENERATED_ON_RETRY,
                  site,
                  "the idempotency key holds the attempt, so it differs on every attempt",
                  HARM + "Leave the attempt out of the key.")
              .note(retry.site(), "retried here")
              .note(site, "built here")
              .unlessCalled(isOnRoot(retry))
              .fix(
                  () ->
                      onlyRetries
                          ? Repairs.dropCount(site, second.key().bare(), changed)
                          : List.of());
    }
    reporter.report(draft.note(sink.site(), "sent here"));
  }

  private static String remedy(Step retry, Site site) {
    return switch (retry.kind()) {
      case ANNOTATION -> "The whole method runs again: draw the key in its caller and pass it in.";
      case RESEND ->
          "The client runs this interceptor on each of its own attempts: set the key on the request before you send it.";
      case REDELIVERY -> "Store the key with the message or row, or derive it from their id.";
      case CALL -> "Draw the key once, outside the recursion, and pass it along.";
      case CATCH, SEND -> "Send the key of the first attempt again.";
      default ->
          "Draw the key once, before "
              + Reporter.lineOf(retry.site(), site)
              + (retry.site().unit().equals(site.unit()) ? "." : ", and pass it down.");
    };
  }

  /** An annotation does nothing for a method that only its own class calls. */
  private static boolean isOnRoot(Step retry) {
    return retry.kind() == Step.Kind.ANNOTATION && retry.path().size() == 2;
  }
}
