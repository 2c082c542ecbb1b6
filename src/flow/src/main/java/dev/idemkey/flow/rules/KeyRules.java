package dev.idemkey.flow.rules;

import dev.idemkey.core.Placeholders;
import dev.idemkey.core.Rule;
import dev.idemkey.flow.rules.Reporter.Draft;
import dev.idemkey.flow.run.Draw;
import dev.idemkey.flow.run.Lifetime;
import dev.idemkey.flow.run.Sink;
import dev.idemkey.flow.run.Trial;
import dev.idemkey.flow.run.Value;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.Library;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Word;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Judges each key by what it is made of: literal, shared, weak, sensitive or a digest. */
final class KeyRules {
  private static final String SHARED_ADVICE =
      "The server answers each later operation with the result of the first, or refuses it. Draw a key for each operation.";

  private final Reporter reporter;
  private final Library library;

  KeyRules(Reporter reporter, Library library) {
    this.reporter = reporter;
    this.library = library;
  }

  void check(Trial trial) {
    Set<Sink> sent = new HashSet<>();
    Stream.concat(trial.success().stream(), trial.failures().stream().flatMap(List::stream))
        .forEach(
            send -> {
              sent.add(send.key().sink());
              // An operation that is the same on every run, such as seeding, may well have a fixed
              // key.
              boolean fixedOperation =
                  !send.payload().dependsOnInput()
                      && !send.key().sink().place().reaches(Sink.Place.DEFAULT_HEADER);
              if (!fixedOperation || !send.isLocal()) {
                check(
                    send.key(),
                    send.lifetime(),
                    fixedOperation && send.payload().asksForSomething());
              }
              if (!fixedOperation
                  && !send.isLocal()
                  && send.lifetime() == Lifetime.CALL
                  && isComputedFromConstants(send.key().bare())) {
                Sink sink = send.key().sink();
                Site site = Reporter.placeOf(send.key().bare(), sink);
                reporter.report(
                    new Draft(
                            Rule.KEY_REUSED,
                            site,
                            "the idempotency key is made of constants, so it is the same for every operation",
                            SHARED_ADVICE)
                        .note(site, "made here")
                        .note(sink.site(), "sent here"));
              }
            });
    for (Value key : trial.keys()) {
      if (key.sink().place().reaches(Sink.Place.SDK) && !sent.contains(key.sink())) {
        check(key, key.sink().lifetime(), false);
      }
    }
  }

  private void check(Value key, Lifetime usedFor, boolean fixedOperation) {
    Sink sink = key.sink();
    String literal = key.string();
    if (literal != null && Placeholders.occurIn(literal)) {
      return;
    }
    if (literal != null) {
      FormatRules.checkLiteral(literal, Reporter.placeOf(key.bare(), sink), sink, reporter);
    }
    if (!fixedOperation
        && (usedFor == Lifetime.CALL || sink.place() == Sink.Place.DEFAULT_HEADER)) {
      reused(key, sink);
    }
    for (Value value : key.bare().is(Kind.CHOICE) ? key.bare().parts() : List.of(key.bare())) {
      if (!value.bare().is(Kind.CONSTANT)) {
        FormatRules.checkComputed(value.bare(), sink, reporter);
        weak(value.bare(), sink);
        sensitive(value.bare(), sink);
        digest(value.bare(), sink);
      }
    }
  }

  private void reused(Value key, Sink sink) {
    String literal = key.string();
    if (literal != null && !literal.isEmpty()) {
      Site site = Reporter.placeOf(key.bare(), sink);
      reporter.report(
          new Draft(
                  Rule.KEY_REUSED,
                  site,
                  "a literal idempotency key is sent with every operation",
                  SHARED_ADVICE)
              .note(site, "fixed here")
              .note(sink.site(), "sent here"));
    }
    List<Value> origins = key.origins();
    List<Draw> draws =
        origins.stream().filter(part -> part.is(Kind.DRAWN)).map(Value::draw).toList();
    Lifetime tooLong =
        sink.place() == Sink.Place.DEFAULT_HEADER ? Lifetime.INSTANCE : Lifetime.SHARED;
    boolean varies =
        origins.stream()
            .anyMatch(
                part ->
                    part.is(Kind.STEP)
                        || (part.isUnknown()
                            && draws.stream().noneMatch(draw -> draw.isKeptIn(part))));
    if (!draws.isEmpty()
        && !varies
        && draws.stream()
            .allMatch(
                draw ->
                    draw.lifetime().compareTo(tooLong) >= 0 && draw.source() != Draw.Source.SDK)) {
      Site site = Reporter.placeOf(draws.get(0), sink);
      reporter.report(
          new Draft(
                  Rule.KEY_REUSED,
                  site,
                  "an idempotency key is drawn once and sent with every operation",
                  SHARED_ADVICE)
              .note(site, "drawn once here")
              .note(sink.site(), "sent here")
              .unlessCalled(true));
    }
  }

  private static boolean isComputedFromConstants(Value value) {
    return value.is(Kind.COMPUTED)
        && value.origins().stream()
            .allMatch(
                part ->
                    part.is(Kind.COMPUTED)
                        ? !part.parts().isEmpty()
                        : part.is(Kind.TEXT)
                            || part.string() != null
                            || part.name().equals("UTF_8"));
  }

  private void weak(Value value, Sink sink) {
    Weakness.of(value, sink)
        .ifPresent(
            weakness ->
                reporter.report(
                    new Draft(
                            Rule.WEAK_SOURCE,
                            weakness.site(),
                            "the idempotency key rests on " + weakness.source(),
                            "Two operations can get the same key, and the second is then dropped. Use a whole random UUID, or the operation's own id.")
                        .note(weakness.site(), "made here")
                        .note(sink.site(), "sent here")));
  }

  private void sensitive(Value value, Sink sink) {
    // A digest or the last four digits no longer give the data away.
    List<Value> exposed =
        Value.reach(
            List.of(value),
            part ->
                part.isDigest()
                        || Set.of("substring", "hashCode", "length").contains(part.name())
                        || part.is(Kind.OBJECT)
                    ? List.of()
                    : part.sources());
    exposed.stream()
        .filter(Value::isForeign)
        .flatMap(part -> Stream.of(part.name(), part.label()))
        .filter(name -> library.ends(Word.SENSITIVE, name))
        .findFirst()
        .ifPresent(
            name -> {
              Site site = Reporter.placeOf(value, sink);
              reporter.report(
                  new Draft(
                          Rule.SENSITIVE_DATA,
                          site,
                          "the idempotency key is built from personal or card data (" + name + ")",
                          "Keys are logged and shown in dashboards. Use a UUID or a surrogate id.")
                      .note(site, "built here")
                      .note(sink.site(), "sent here"));
            });
  }

  private void digest(Value value, Sink sink) {
    List<Value> origins = value.origins();
    boolean identified =
        origins.stream()
            .anyMatch(
                part ->
                    part.is(Kind.DRAWN)
                        || (part.isForeign() && library.ends(Word.IDENTIFIES, part.name())));
    if (!identified && origins.stream().anyMatch(Value::isUnknown)) {
      origins.stream()
          .filter(Value::isDigest)
          .findFirst()
          .ifPresent(
              digest -> {
                Site site = Reporter.placeOf(digest, sink);
                reporter.report(
                    new Draft(
                            Rule.PAYLOAD_HASH,
                            site,
                            "the idempotency key is a digest of the request",
                            "Two equal payments get the same key, and the second is dropped. Add the operation's id, or use a UUID.")
                        .note(site, "digested here")
                        .note(sink.site(), "sent here"));
              });
    }
  }
}
