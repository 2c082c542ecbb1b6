package dev.idemkey.flow.run;

import dev.idemkey.core.Names;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Role;
import dev.idemkey.flow.source.Word;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stands in for a method whose source is out of reach, by the catalogue and else by its shape. */
final class ForeignCalls {
  private static final String CONTENTS = Stores.SLOT + "contents";
  private static final Map<Role, Draw.Source> SOURCES =
      new EnumMap<>(
          Map.of(
              Role.UUID,
              Draw.Source.UUID,
              Role.RANDOM,
              Draw.Source.RANDOM,
              Role.PLAIN_RANDOM,
              Draw.Source.PLAIN_RANDOM,
              Role.WEAK_RANDOM,
              Draw.Source.WEAK_RANDOM,
              Role.CLOCK,
              Draw.Source.CLOCK,
              Role.COUNTER,
              Draw.Source.COUNTER));

  private final Run run;

  ForeignCalls(Run run) {
    this.run = run;
  }

  /**
   * Returns the result of a call; {@code declared} is the project's abstract method, if it is one.
   */
  Value call(Call call, @Nullable MethodDecl declared) {
    Set<Role> roles = run.library.roles(call.receiver().lineage, call.name());

    List<Supplier<@Nullable Value>> models =
        List.of(
            () -> fresh(call, roles),
            () -> run.retries.call(call, roles),
            () -> run.interceptors.call(call, roles),
            () -> run.pipelines.call(call, roles),
            () -> run.containers.call(call, roles),
            () -> run.texts.call(call, roles),
            () -> run.keyArguments.access(call, roles),
            () -> run.stores.call(call));
    for (Supplier<@Nullable Value> model : models) {
      Value result = model.get();
      if (result != null) {
        return result;
      }
    }
    return withCallbacks(call, roles, declared);
  }

  /** Returns a library's object as it is now, with all that was set on it. */
  Value contents(Value value) {
    Slot changed = value.bare().slots.get(CONTENTS);
    if (changed == null) {
      return value;
    }
    return value.is(Kind.KEY) ? Keys.withValue(value, run.get(changed)) : run.get(changed);
  }

  /** Has a library's object hold something else from now on. */
  void change(Value object, Value contents) {
    Value bare = object.bare();
    if (!bare.is(Kind.TYPE) && !bare.is(Kind.CONSTANT)) {
      run.set(bare.slot(CONTENTS, () -> bare), contents);
    }
  }

  /** Takes a result that nothing uses: the call was made for what it does to its receiver. */
  void discard(Value result) {
    if (result.is(Kind.DEFERRED)) {
      run.pipelines.start(result);
    }
    for (Value receiver : result.isView() ? List.<Value>of() : result.receivers) {
      if (!receiver.isOfProject() && !run.parties.isQuietSink(receiver)) {
        change(receiver, result);
      }
    }
  }

  /** Returns a result that holds the receiver and the arguments. */
  Value assembled(Call call, Kind kind, @Nullable Object detail) {
    Value result =
        new Value(kind, call.name(), call.operands().stream().map(this::contents).toList(), detail)
            .from(call.receiver());
    // A copy goes its own way.
    result.receivers =
        Set.of("toBuilder", "newBuilder", "mutate").contains(call.name())
            ? List.of()
            : call.targets();
    return result;
  }

  /** Returns a result of which only the question is known. */
  Value opaque(Call call) {
    Value receiver = call.receiver();
    List<Value> operands = Lists.join(call.operands(), run.stores.positionOf(call));
    Value result = Value.of(Kind.OPAQUE, call.name(), operands).from(receiver);
    if (receiver.type != null && receiver.type.home() != null && !run.methods.sees(receiver.type)) {
      result.skipped = receiver.type;
    }
    return result;
  }

  private @Nullable Value fresh(Call call, Set<Role> roles) {
    Draw.Source source =
        roles.isEmpty()
            ? null
            : SOURCES.entrySet().stream()
                .filter(entry -> roles.contains(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    if (source == null || (call.name().equals("new") && call.arity() > 0)) {
      return null;
    }
    Value drawn = run.draw(source, call.site());
    if (call.name().equals("nextBytes")) {
      change(call.argument(0), drawn);
    } else if (source == Draw.Source.COUNTER) {
      run.stores.remember(call, "set", List.of(drawn));
    }
    return drawn;
  }

  /** Calls each function among the arguments once, as most libraries do. */
  private Value withCallbacks(Call call, Set<Role> roles, @Nullable MethodDecl declared) {
    List<Value> arguments = new ArrayList<>(call.arguments());
    Value returned = null;
    for (int i = 0; i < arguments.size(); i++) {
      Value function = arguments.get(i);
      if (function.is(Kind.DEFERRED)) {
        run.pipelines.start(function);
      } else if (function.is(Kind.FUNCTION) && roles.contains(Role.WRAPS)) {
        return function;
      } else if (call.name().endsWith("Listener")
          || (call.isStatic() && call.receiver().lineage.startsWith("java.util."))) {
        // A listener runs on some later event, and a list only holds its functions.
        break;
      } else if (function.is(Kind.FUNCTION)
          || (run.functions.isCallable(function)
              && run.keys.carriedBy(List.of(function)) == null
              && function.is(Kind.OBJECT))) {
        Value builder = Value.of(Kind.ASSEMBLED, "builder", List.of(run.expressions.nothing));
        // An SDK names the builder that it passes after the operation.
        builder.lineage =
            call.receiver().lineage
                + "."
                + Character.toUpperCase(call.name().charAt(0))
                + call.name().substring(1)
                + "Request";
        Value result =
            KeyArguments.setsDefaultHeader(call.name())
                ? run.at(
                    Step.Kind.CALLBACK,
                    call.site(),
                    1,
                    () -> run.functions.apply(function, List.of(builder), call.site()))
                : run.functions.callBack(function, List.of(builder), call.site());
        boolean configures = result.chain().contains(builder) || !contents(builder).equals(builder);
        arguments.set(
            i,
            !configures ? function : result.chain().contains(builder) ? result : contents(builder));
        returned = configures || result.is(Kind.CONSTANT) ? returned : result;
      }
    }
    Call plain = call.with(arguments);
    Value sent = run.sends.call(plain, roles, declared);
    if (sent != null) {
      return sent;
    }
    // A builder keeps a predicate or a mapper, and goes on.
    boolean builds =
        returned != null
            && call.chained()
            && call.receiver().is(Kind.ASSEMBLED)
            && returned.responses.isEmpty()
            && !returned.is(Kind.DEFERRED)
            && !returned.mayHoldKey()
            && !returned.holdsDraw();
    return returned == null || builds ? plainResult(plain, roles) : returned;
  }

  private Value plainResult(Call call, Set<Role> roles) {
    Value receiver = call.receiver();
    String name = call.name();
    boolean data =
        receiver.isForeign()
            && (receiver.isOfProject() || receiver.lineage.isEmpty() || receiver.outcome != null);
    boolean accessor = !Accessors.property(name).equals(name) && !name.startsWith("with");
    if (data && accessor && call.arity() == (name.startsWith("set") ? 1 : 0)) {
      if (call.arity() == 0) {
        return run.fields.read(receiver, Accessors.property(name));
      }
      run.fields.write(receiver, Accessors.property(name), call.argument(0), call.argumentSite(0));
      return receiver;
    }
    boolean view =
        call.arity() == 0
            && (run.library.has(Word.TRANSPORT, name) || name.endsWith("OutputStream"));
    boolean asks =
        run.library.starts(Word.READS, name)
            && !view
            && !(name.equalsIgnoreCase("get")
                && run.library.ends(Word.LONG_LIVED, receiver.lineage));
    boolean keyed = run.keys.carriedBy(call.operands()) != null;
    if (receiver.outcome != null
        || asks
        || roles.contains(Role.DROPS_KEY)
        || (!keyed
            && (data
                || receiver.isOfProject()
                || receiver.lineage.startsWith("java.util.function")))) {
      Value result = run.stores.sharingFields(opaque(call), asks);
      result.lineage = roles.contains(Role.DROPS_KEY) ? "" : result.lineage;
      return roles.contains(Role.DROPS_KEY)
          ? Value.of(Kind.ASSEMBLED, "builder", List.of(run.expressions.nothing)).from(receiver)
          : result;
    }
    Value result = assembled(call, Kind.ASSEMBLED, null);
    if (call.arity() > 0
        && Set.of("set", "add", "put")
            .contains(Names.words(name).stream().findFirst().orElse(""))) {
      discard(result);
    }
    return result;
  }
}
