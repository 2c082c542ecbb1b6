package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.FieldDecl;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.TypeRef;
import dev.idemkey.flow.source.Word;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes fields. An object that was not made in sight gets the values that its
 * initialisers and constructor would have given it, when they are first needed.
 */
final class Fields {
  private final Run run;
  private final Map<String, Value> types = new HashMap<>();
  private final Set<Value> constructed = new HashSet<>();

  Fields(Run run) {
    this.run = run;
  }

  static boolean isConstantName(String name) {
    return !name.isEmpty() && name.chars().noneMatch(Character::isLowerCase);
  }

  /** Returns the receiver of a type's static members. */
  Value type(TypeRef type) {
    return types.computeIfAbsent(
        type.name(), name -> Value.of(Kind.TYPE, name, List.of()).declared(type));
  }

  Value read(Value owner, String name) {
    Value result = null;
    for (Value alternative : owner.bare().alternatives()) {
      if (!alternative.isNull()) {
        Value value = run.get(slot(alternative.bare(), name));
        result = result == null ? value : Value.either(result, value, owner.influences());
      }
    }
    return result == null ? Value.unknown() : result;
  }

  void write(Value owner, String name, Value value, Site site) {
    for (Value alternative : owner.bare().alternatives()) {
      if (!alternative.isNull()) {
        FieldDecl field = declaration(alternative, name);
        if (field == null
            && alternative.isOfProject()
            && (value.isNamedConstant() || value.detail instanceof Boolean)) {
          // The class's own methods may change this status again.
          run.demand(alternative.type);
        }
        Value held = held(value, name, field, site);
        run.set(slot(alternative.bare(), name), held);
        alternative.bare().noteField(run.foreign.contents(held));
      }
    }
  }

  /** Returns a value as a field holds it: with the field's type, and as a key if it is named so. */
  Value held(Value value, String name, @Nullable FieldDecl field, Site site) {
    if (field == null) {
      return run.keys.markIfNamed(value, Sink.Place.FIELD, name, site);
    }
    value.bare().declared(field.type());
    Sink.Place place = field.isStatic() ? Sink.Place.VARIABLE : Sink.Place.FIELD;
    return run.keys.markIfNamed(
        value, place, run.keyArguments.wireName(field.tree(), field.owner()), site);
  }

  /** Returns what an object's fields hold now. */
  List<Value> valuesOf(Value object) {
    return object.slots.isEmpty()
        ? List.of()
        : object.slots.entrySet().stream()
            .filter(slot -> !slot.getKey().startsWith(Stores.SLOT))
            .map(slot -> run.foreign.contents(run.get(slot.getValue())))
            .toList();
  }

  /** Returns whether the value is what a static field or a singleton's field held at the start. */
  boolean isOfLongLived(Value value) {
    return value.is(Kind.INPUT)
        && !value.parts.isEmpty()
        && lifetimeOf(value.parts.get(0)) == Lifetime.SHARED;
  }

  /** Notes the draws that a long-lived object's fields still hold when the root has returned. */
  void noteKeptDraws() {
    run.paths.state.assigned.forEach(
        (slot, value) -> {
          if (isOfLongLived(slot.initial) && value.bare().alternatives().contains(slot.initial)) {
            value.origins().stream()
                .filter(origin -> origin.is(Kind.DRAWN))
                .forEach(drawn -> drawn.draw().keepIn(slot.initial));
          }
        });
  }

  Lifetime lifetimeOf(Value owner) {
    TypeDecl type = owner.is(Kind.INPUT) ? declaration(owner) : null;
    return owner.is(Kind.TYPE)
        ? Lifetime.SHARED
        : type == null ? Lifetime.INSTANCE : lifetimeOf(type);
  }

  Lifetime lifetimeOf(TypeDecl type) {

    boolean shared =
        type.annotations().stream().anyMatch(name -> run.library.lists(Word.SINGLETON, name))
            || run.library.ends(Word.LONG_LIVED, type.ref().simpleName());
    return shared
            && type.annotations().stream().noneMatch(name -> run.library.lists(Word.PER_USE, name))
        ? Lifetime.SHARED
        : Lifetime.INSTANCE;
  }

  /** Runs code that ran before the root was called; what it assigns holds from the start. */
  @CanIgnoreReturnValue
  Value beforeRoot(Site site, Lifetime lifetime, Supplier<Value> code, Predicate<Slot> lasts) {
    Value[] result = {run.expressions.nothing};
    int handlers = run.paths.handlers;
    run.paths.handlers = 0;
    run.paths.aside(
        State.start(),
        () -> {
          result[0] = run.at(Step.Kind.BIRTH, site, 1, () -> run.living(lifetime, code));
          run.paths.state.assigned.forEach(
              (slot, value) -> {
                if (lasts.test(slot)) {
                  slot.initial = value;
                }
              });
        });
    run.paths.handlers = handlers;
    return result[0];
  }

  private Slot slot(Value owner, String name) {
    Slot slot = owner.slots.get(name);
    if (slot != null) {
      return slot;
    }
    FieldDecl field = declaration(owner, name);
    if (field != null && field.isStatic() && !owner.equals(type(field.owner().ref()))) {
      return slot(type(field.owner().ref()), name);
    }
    Value member = Value.of(Kind.INPUT, name, List.of(owner)).from(owner);
    if (field != null) {
      member.declared(field.type());
    } else if (owner.isOfProject() && declaration(owner) == null) {
      member.skipped = owner.type;
    }
    slot = owner.slot(name, () -> member);
    if (field != null && field.isStable() && !owner.is(Kind.OBJECT)) {
      initialise(owner, field, slot);
    }
    return slot;
  }

  private void initialise(Value owner, FieldDecl field, Slot slot) {
    Scope scope = run.instances.scopeOf(field.owner(), owner);
    ExpressionTree initializer = field.tree().getInitializer();
    Site site = scope.site(field.tree());
    boolean enumConstant =
        initializer instanceof NewClassTree creation
            && field.owner().ref().simpleName().equals(Syntax.lastName(creation.getIdentifier()))
            && field.owner().tree().getKind() == Tree.Kind.ENUM;
    // An enum constant is known by its name, unless it wraps the name of a key.
    if (initializer != null
        && (!enumConstant
            || Syntax.spellings(initializer).stream().anyMatch(run.vocabulary(site)::isKey))) {
      slot.initial =
          beforeRoot(
              site,
              lifetimeOf(owner),
              () -> held(run.expressions.evaluate(initializer, scope), field.name(), field, site),
              any -> true);
    }
    List<MethodDecl> setUp = field.isStatic() ? List.of() : run.instances.setUpOf(field);
    if (!setUp.isEmpty() && constructed.add(owner)) {
      beforeRoot(
          site,
          lifetimeOf(owner),
          () -> {
            setUp.forEach(
                method ->
                    run.statements.body(
                        method.tree().getBody(),
                        run.variables.bind(method.parameters(), injected(method, owner), scope)));
            return owner;
          },
          assigned ->
              field.owner().fields().stream()
                  .noneMatch(
                      other ->
                          assigned.equals(owner.slots.get(other.name())) && !other.isStable()));
    }
  }

  private static List<Value> injected(MethodDecl constructor, Value owner) {
    return constructor.parameters().stream()
        .map(parameter -> Value.of(Kind.INPUT, parameter.getName().toString(), List.of(owner)))
        .toList();
  }

  private @Nullable FieldDecl declaration(Value owner, String name) {
    TypeDecl type = declaration(owner);
    return type == null ? null : type.field(name);
  }

  private @Nullable TypeDecl declaration(Value owner) {
    return owner.type != null && (owner.is(Kind.OBJECT) || run.methods.sees(owner.type))
        ? owner.type.decl()
        : null;
  }
}
