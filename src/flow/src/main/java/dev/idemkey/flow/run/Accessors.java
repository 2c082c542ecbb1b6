package dev.idemkey.flow.run;

import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.FieldDecl;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.TypeDecl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the members that have no source: a record's accessors and what Lombok generates.
 */
final class Accessors {
  private static final String BUILDER = "builder";
  private static final String BASE = Stores.SLOT + "base";

  private final Run run;

  /** Marks an object as Lombok's builder of a type. */
  private record Builder(TypeDecl built) {}

  Accessors(Run run) {
    this.run = run;
  }

  /** Returns the field that a getter or setter of this name stands for. */
  static String property(String method) {
    for (String prefix : List.of("get", "set", "is", "with")) {
      if (method.length() > prefix.length()
          && method.startsWith(prefix)
          && Character.isUpperCase(method.charAt(prefix.length()))) {
        return Character.toLowerCase(method.charAt(prefix.length()))
            + method.substring(prefix.length() + 1);
      }
    }
    return method;
  }

  /** Returns the result if the receiver is a generated builder, or else null. */
  @Nullable Value onBuilder(Call call) {
    if (!(call.receiver().detail instanceof Builder builder)) {
      return null;
    }
    if (call.arity() == 0) {
      return run.at(Step.Kind.CALL, call.site(), 1, () -> build(builder.built, call.receiver()));
    }
    String name = property(call.name());
    Value value =
        run.fields.held(call.argument(0), name, builder.built.field(name), call.argumentSite(0));
    run.set(call.receiver().slot(name, () -> run.expressions.nothing), value);
    return call.receiver();
  }

  /** Returns the result if the type has such a member without declaring it, or else null. */
  @Nullable Value generated(Call call, TypeDecl type) {
    Value receiver = call.receiver();
    if (call.arity() == 0
        && (call.name().equals(BUILDER) || call.name().equals("toBuilder"))
        && (type.has("Builder")
            || type.has("SuperBuilder")
            || type.methods().stream()
                .anyMatch(
                    method ->
                        Syntax.annotation(method.tree().getModifiers(), "Builder").isPresent()))) {
      return builder(type, receiver);
    }
    String name = type.field(call.name()) == null ? property(call.name()) : call.name();
    if (type.field(name) == null || call.arity() > 1) {
      return null;
    }
    if (call.arity() == 0) {
      return run.fields.read(receiver, name);
    }
    Value changed =
        call.name().startsWith("with") ? build(type, builder(type, receiver)) : receiver;
    run.fields.write(changed, name, call.argument(0), call.argumentSite(0));
    return changed;
  }

  private static Value builder(TypeDecl type, Value base) {
    Value builder = new Value(Kind.OBJECT, BUILDER, List.of(), new Builder(type));
    if (!base.is(Kind.TYPE)) {
      builder.ownSlots().put(BASE, new Slot(base));
    }
    return builder;
  }

  private Value build(TypeDecl type, Value builder) {
    Value object = run.instances.allocate(type, List.of(), null);
    Slot base = builder.slots.get(BASE);
    for (TypeDecl declaring : type.hierarchy()) {
      for (FieldDecl field : declaring.fields()) {
        Slot given = builder.slots.get(field.name());
        Value value = given == null ? run.expressions.nothing : run.get(given);
        boolean set = !value.equals(run.expressions.nothing);
        if (!field.isStatic() && (set || base != null)) {
          object
              .ownSlots()
              .put(
                  field.name(),
                  new Slot(
                      set || base == null ? value : run.fields.read(base.initial, field.name())));
        }
      }
    }
    run.instances.initialise(type, object);
    object.influencedBy(run.fields.valuesOf(object));
    return object;
  }
}
