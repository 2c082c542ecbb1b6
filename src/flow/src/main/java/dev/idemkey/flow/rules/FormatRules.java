package dev.idemkey.flow.rules;

import dev.idemkey.core.FormatMessages;
import dev.idemkey.core.IdempotencyKeys;
import dev.idemkey.core.KeyCheck;
import dev.idemkey.core.KeyLimits;
import dev.idemkey.core.Printable;
import dev.idemkey.core.Provider;
import dev.idemkey.core.Rule;
import dev.idemkey.core.Settings;
import dev.idemkey.flow.rules.Reporter.Draft;
import dev.idemkey.flow.run.Sink;
import dev.idemkey.flow.run.Value;
import dev.idemkey.flow.source.Site;
import java.util.List;

/** Holds a literal key to every limit, and a computed one to those that it provably breaks. */
final class FormatRules {
  private FormatRules() {}

  static void checkLiteral(String key, Site site, Sink sink, Reporter reporter) {
    KeyLimits limits = limitsAt(sink);
    KeyCheck check = IdempotencyKeys.check(key, limits);
    for (Rule rule : check.issues()) {
      report(
          rule,
          Printable.key(key) + " " + FormatMessages.problem(rule, check, limits),
          site,
          sink,
          reporter);
    }
  }

  static void checkComputed(Value value, Sink sink, Reporter reporter) {
    KeyLimits limits = limitsAt(sink);
    Provider provider = limits.provider();
    KeyShape shape = KeyShape.of(value);
    Site site = Reporter.placeOf(value, sink);
    if (shape.shortest() > provider.maxLength()) {
      report(
          Rule.TOO_LONG,
          "has at least "
              + shape.shortest()
              + " characters, more than the "
              + provider.maxLength()
              + " of "
              + provider.name(),
          site,
          sink,
          reporter);
    }
    if (shape.longest() < provider.minLength()) {
      report(
          Rule.TOO_SHORT,
          "has at most "
              + shape.longest()
              + " characters, fewer than the "
              + provider.minLength()
              + " of "
              + provider.name(),
          site,
          sink,
          reporter);
    }
    boolean inHeader =
        sink.place().reaches(Sink.Place.HEADER)
            || (sink.place() == Sink.Place.ENTRY && sink.name().contains("-"));
    List<String> refused =
        IdempotencyKeys.refused(
            shape.certain(),
            character ->
                provider.allows(character)
                    && (!inHeader || (character >= ' ' && character <= '~')));
    if (!refused.isEmpty()) {
      report(
          Rule.UNSAFE_CHARACTERS,
          FormatMessages.problem(
              Rule.UNSAFE_CHARACTERS, new KeyCheck(0, List.of(), refused), limits),
          site,
          sink,
          reporter);
    }
    if (provider.requiresUuid()
        && (shape.shortest() > 36
            || shape.longest() < 36
            || !shape.certain().matches("[\\p{XDigit}-]*"))) {
      report(
          Rule.NOT_UUID,
          FormatMessages.problem(Rule.NOT_UUID, new KeyCheck(0, List.of(), List.of()), limits),
          site,
          sink,
          reporter);
    }
  }

  private static KeyLimits limitsAt(Sink sink) {
    Settings settings = sink.site().unit().source().settings();
    return sink.provider() == null ? settings.limits() : settings.limitsFor(sink.provider());
  }

  private static void report(Rule rule, String problem, Site site, Sink sink, Reporter reporter) {
    reporter.report(
        new Draft(
                rule,
                site,
                "the idempotency key " + problem,
                FormatMessages.advice(rule, limitsAt(sink)))
            .note(site, "made here")
            .note(sink.site(), "sent here"));
  }
}
