package dev.idemkey.flow.run;

import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.Library;
import dev.idemkey.flow.source.Word;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reduces the operands of a send to a {@link Payload}. */
final class Payloads {
  private final Run run;
  private final Library library;

  Payloads(Run run) {
    this.run = run;
    this.library = run.library;
  }

  Payload of(String operation, Value receiver, List<Value> arguments) {
    Payload payload = new Payload(operation);
    Set<Value> seen = new HashSet<>();
    for (Value link : receiver.chain()) {
      if (!link.is(Kind.ASSEMBLED) && !link.is(Kind.CHOICE)) {
        payload.party.add(link.fingerprint);
        seen.add(link);
      } else if (link.parts.size() == 1
          && !link.name.startsWith("get")
          && run.keys.carriedBy(List.of(link)) == null) {
        // stripe.refunds() and stripe.charges() are different endpoints.
        payload.address.add((long) link.name.hashCode());
      }
    }
    Lists.join(List.of(receiver), arguments).forEach(operand -> add(operand, payload, false, seen));
    return payload;
  }

  private void add(Value value, Payload payload, boolean inAddress, Set<Value> seen) {
    boolean failure = value.outcome != null && value.outcome.failed;
    if (!seen.add(value) || failure) {
      return;
    }
    run.spend(1);
    boolean address = inAddress || isAddress(value);
    List<Value> inner =
        switch (value.kind) {
          case TEXT, CHOICE, ITEMS -> value.parts;
          case OBJECT -> run.fields.valuesOf(value);
          case STEP -> {
            payload.counts = true;
            payload.numbers.add(value.fingerprint);
            yield value.parts.get(0).is(Kind.CONSTANT) ? List.of() : value.parts;
          }
          case DRAWN -> {
            if (value.draw().source() == Draw.Source.COUNTER) {
              payload.counts = true;
              payload.numbers.add(value.serial);
            }
            yield List.of();
          }
          case COMPUTED -> {
            if (value.name.startsWith("negate")) {
              payload.data.add(value.fingerprint);
            }
            yield value.parts;
          }
          case ASSEMBLED -> {
            boolean travels =
                library.has(Word.TRANSPORT, value.name)
                    || value.detail instanceof Interceptors.Hook;
            add(value.parts.get(0), payload, inAddress, seen);
            yield travels ? List.of() : Lists.rest(value.parts);
          }
          default -> {
            addLeaf(value, payload, address);
            yield List.of();
          }
        };
    inner.forEach(part -> add(part, payload, address, seen));
  }

  private static void addLeaf(Value leaf, Payload payload, boolean address) {
    boolean constant = leaf.string() != null || leaf.isNamedConstant();
    if (address && (constant || leaf.isForeign())) {
      payload.address.add(leaf.fingerprint);
    } else if (constant) {
      payload.texts.add(leaf.fingerprint);
    } else if (leaf.number() != null) {
      payload.numbers.add(leaf.fingerprint);
    } else if (leaf.isForeign() && !leaf.name.isEmpty()) {
      payload.data.add(leaf.fingerprint);
    }
  }

  private boolean isAddress(Value value) {
    Value first =
        value.is(Kind.TEXT)
            ? value.parts.stream().filter(part -> part.string() != null).findFirst().orElse(value)
            : value;
    String text = first.string();
    if (text != null) {
      return text.startsWith("/") || text.startsWith("http");
    }
    return value.lineage.startsWith("java.net.UR") || library.ends(Word.ADDRESS, value.label);
  }
}
