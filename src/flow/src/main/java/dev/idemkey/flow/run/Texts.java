package dev.idemkey.flow.run;

import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.Role;
import dev.idemkey.flow.source.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds strings, and stands in for the calls whose result follows from their operands. */
final class Texts {
  private static final Pattern FORMAT_SPECIFIER =
      Pattern.compile("%(\\d\\$)?[-#+0,(]*\\d*(?:\\.\\d+)?[a-zA-Z]");
  private static final Pattern NAME_BEFORE_VALUE =
      Pattern.compile("([\\w-]{1,60})[\"']?\\s?[:=]\\s?[\"']?$");
  private static final Set<String> ON_ANY_VALUE =
      Set.of(
          "toString",
          "hashCode",
          "trim",
          "strip",
          "toLowerCase",
          "toUpperCase",
          "getBytes",
          "substring",
          "replace",
          "formatted",
          "concat",
          "negate");
  private static final Set<String> FILLS_LIST = Set.of("new", "array", "of", "asList", "add");
  private static final Set<String> TO_PERIOD =
      Set.of("truncatedTo", "toLocalDate", "getYear", "getMonthValue", "getDayOfYear");
  private static final Set<Kind> PLAIN =
      EnumSet.of(Kind.CONSTANT, Kind.DRAWN, Kind.TEXT, Kind.COMPUTED, Kind.STEP);

  private final Run run;

  Texts(Run run) {
    this.run = run;
  }

  /** Joins the parts. A part that follows a key's name, as in a JSON body, becomes a key. */
  Value join(List<Value> given, Site site) {
    List<Value> parts = new ArrayList<>();
    for (Value part : given) {
      Value current = run.foreign.contents(part).bare();
      String before = parts.isEmpty() ? null : Lists.last(parts).string();
      Matcher name =
          before == null || !run.vocabulary(site).namesKey(before)
              ? null
              : NAME_BEFORE_VALUE.matcher(before.substring(Math.max(0, before.length() - 70)));
      if (name != null && name.find() && current.string() == null) {
        parts.add(run.keys.markIfNamed(current, Sink.Place.ENTRY, name.group(1), site));
      } else {
        // Flat while short; a very long text keeps its halves, or each step would copy it.
        parts.addAll(
            current.is(Kind.TEXT) && current.parts.size() < 100 ? current.parts : List.of(current));
      }
    }
    Value text = Value.of(Kind.TEXT, "+", parts);
    text.site = site;
    return text;
  }

  /** Returns the result if the call is pure, or else null. */
  @Nullable Value call(Call call, Set<Role> roles) {
    Value receiver = run.foreign.contents(call.receiver());
    String name = call.name();
    boolean plain =
        receiver.alternatives().stream()
            .anyMatch(part -> PLAIN.contains(part.bare().kind) && !part.isNull());
    if (!roles.contains(Role.PURE)
        && !roles.contains(Role.DIGEST)
        && !plain
        && !(ON_ANY_VALUE.contains(name) && !call.isStatic())) {
      return null;
    }
    List<Value> operands =
        (call.isStatic() ? call.arguments() : call.operands())
            .stream().map(run.foreign::contents).toList();
    if (operands.stream().anyMatch(operand -> operand.is(Kind.FUNCTION))) {
      return null;
    }
    Value known = call.arity() == 0 && !call.isStatic() ? known(name, receiver) : null;
    if (known != null) {
      return known;
    }
    Value text = text(call, operands);
    if (text != null) {
      text.lineage = call.receiver().lineage;
      if (name.equals("append") || name.equals("add")) {
        text.receivers = call.targets();
        run.foreign.discard(text);
      }
      return text;
    }
    if (TO_PERIOD.contains(name) || (name.equals("format") && namesPeriod(operands))) {
      return Value.of(Kind.OPAQUE, "period", operands);
    }
    Value result =
        new Value(
                Kind.COMPUTED,
                name,
                operands.stream().map(Value::bare).toList(),
                roles.contains(Role.DIGEST) ? Role.DIGEST : null)
            .from(call.receiver());

    result.site = call.site();
    result.receivers =
        name.startsWith("update") || name.startsWith("put") ? call.targets() : List.of();
    return result;
  }

  private @Nullable Value text(Call call, List<Value> operands) {
    String owner = call.receiver().lineage;
    String first = operands.isEmpty() ? null : operands.get(0).string();
    boolean ofString = owner.equals("java.lang.String") || !call.isStatic();
    return switch (call.name()) {
      case "concat", "append" -> join(operands, call.site());
      case "new" ->
          owner.endsWith("StringBuilder")
              ? join(
                  operands.stream().filter(operand -> operand.number() == null).toList(),
                  call.site())
              : null;
      case "add" -> owner.endsWith("StringJoiner") ? join(operands, call.site()) : null;
      case "join" ->
          ofString
                  && first != null
                  && (operands.size() > 2
                      || (operands.size() == 2 && operands.get(1).is(Kind.ASSEMBLED)))
              ? join(interleave(operands), call.site())
              : null;
      case "format", "formatted" ->
          ofString && first != null
              ? format(
                  first,
                  Lists.rest(operands).stream()
                      .flatMap(
                          operand ->
                              operand.name.equals("array")
                                  ? elementsOf(operand)
                                  : Stream.of(operand))
                      .toList(),
                  operands.get(0),
                  call.site())
              : null;
      default -> null;
    };
  }

  /** Returns what a call without arguments gives, where the receiver decides that. */
  private static @Nullable Value known(String method, Value receiver) {
    String text = receiver.string();
    if (text != null && (method.equals("trim") || method.equals("strip"))) {
      return fragment(text.strip(), receiver);
    }
    if (receiver.is(Kind.TEXT) && method.equals("toString")) {
      Value copy = Value.of(Kind.TEXT, receiver.name, receiver.parts);
      copy.site = receiver.site;
      return copy;
    }
    boolean uuid =
        receiver.name.equals("toString")
            && receiver.parts.size() == 1
            && receiver.parts.get(0).is(Kind.DRAWN)
            && receiver.parts.get(0).draw().source() == Draw.Source.UUID;
    return uuid && method.equals("length") ? Value.constant(36) : null;
  }

  /**
   * Returns the elements of an array or list that was filled in sight, or else the value itself.
   */
  private static Stream<Value> elementsOf(Value value) {
    List<Value> links = new ArrayList<>(value.chain());
    Collections.reverse(links);
    boolean filled =
        value.is(Kind.ASSEMBLED)
            && links.stream()
                .skip(1)
                .allMatch(link -> link.is(Kind.ASSEMBLED) && FILLS_LIST.contains(link.name))
            && !links.get(0).isForeign();
    return filled
        ? links.stream().flatMap(link -> Lists.rest(link.parts).stream())
        : Stream.of(value);
  }

  private static List<Value> interleave(List<Value> operands) {
    return Lists.rest(operands).stream()
        .flatMap(Texts::elementsOf)
        .flatMap(part -> Stream.of(operands.get(0), part))
        .skip(1)
        .toList();
  }

  private Value format(String pattern, List<Value> arguments, Value literal, Site site) {
    List<Value> parts = new ArrayList<>();
    Matcher specifier = FORMAT_SPECIFIER.matcher(pattern);
    int end = 0;
    for (int next = 0; specifier.find(); end = specifier.end()) {
      parts.add(fragment(pattern.substring(end, specifier.start()), literal));
      if (specifier.group().equals("%n")) {
        parts.add(fragment("\n", literal));
        continue;
      }
      int index = specifier.group(1) == null ? next++ : specifier.group(1).charAt(0) - '1';
      Value argument =
          index >= 0 && index < arguments.size() ? arguments.get(index) : Value.unknown();
      // A width or precision changes the length.
      parts.add(
          specifier.group().matches("%(\\d\\$)?[sd]")
              ? argument
              : Value.computed("formatted", argument.bare()));
    }
    parts.add(fragment(pattern.substring(end), literal));
    return join(parts, site);
  }

  private static Value fragment(String text, Value literal) {
    Value fragment = Value.constant(text);
    fragment.site = literal.site;
    return fragment;
  }

  /** A time that is formatted without seconds names a period, which a retry stays within. */
  private static boolean namesPeriod(List<Value> operands) {
    return Value.everythingIn(operands).stream()
        .anyMatch(
            value ->
                value.name.endsWith("_DATE")
                    || (value.string() != null && value.name.matches("[^sS]*(yy|MM)[^sS]*")));
  }
}
