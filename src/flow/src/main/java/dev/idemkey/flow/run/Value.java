package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.idemkey.flow.source.Role;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.TypeRef;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an expression gave when it was evaluated, as a term over the inputs. Each evaluation makes a
 * new value, so two are the same only if they are one object; {@link #fingerprint} tells whether
 * they were made alike.
 */
public final class Value {
  /** The forms of a value. */
  public enum Kind {
    /** A literal, or null. */
    CONSTANT,
    /** A parameter of the root method, or a member of something that came from outside. */
    INPUT,
    /** A type, as the receiver of static members. */
    TYPE,
    /** An instance of a project's class that was made in sight. */
    OBJECT,
    /** A lambda or method reference. */
    FUNCTION,
    /** A fresh value; its detail is a {@link Draw}. */
    DRAWN,
    /** A number moved by a constant, as an attempt or page counter is. */
    STEP,
    /** One item of a collection, queue or cursor. */
    ITEM,
    /** The items of a stream. */
    ITEMS,
    /** Parts joined into a string. */
    TEXT,
    /** The result of a pure operation on its parts. */
    COMPUTED,
    /** The result of a library call that holds its receiver and arguments, as a builder does. */
    ASSEMBLED,
    /** The result of a call whose source is out of reach. */
    OPAQUE,
    /** What a send returned or threw. */
    RESPONSE,
    /** A value that has become a key; its detail is a {@link Sink}. */
    KEY,
    /** One of its parts, by the path taken. */
    CHOICE,
    /** A publisher or future whose work has not run yet. */
    DEFERRED
  }

  // Only the order of serial numbers matters, so analyses may share the counter.
  private static final AtomicLong SERIALS = new AtomicLong();

  private static final String GIVEN_KEY = Stores.SLOT + "keyed";

  final Kind kind;
  final String name;
  final List<Value> parts;
  final @Nullable Object detail;
  final long serial = SERIALS.incrementAndGet();
  final long fingerprint;

  /** Whether a key, or an object that may come to hold one, went into it. */
  private final boolean madeWithKey;

  /** The declared type, where one is known. */
  @Nullable TypeRef type;

  /** The qualified type at which the chain of calls that gave this value started. */
  String lineage = "";

  /** The project's type that was left unparsed on the way to this value. */
  @Nullable TypeRef skipped;

  /** The method that was not run on the way to this value, as it seemed to have no key. */
  @Nullable String skippedMethod;

  /** The send whose response this value is or was read from. */
  @Nullable Send outcome;

  /** The name of the first variable that held a value from out of sight. */
  String label;

  /** The literal, lambda or operation that gave it. */
  @Nullable Site site;

  /** The values that the call behind this one changed, if it was made for its effect. */
  List<Value> receivers = List.of();

  /** The fields, and what else the analysis keeps about this value. */
  Map<String, Slot> slots = Map.of();

  /** For a choice, the conditions that decide it; for an object, what it was made with. */
  private List<Value> influences = List.of();

  /** The sends whose responses it was made from or depends on. */
  List<Send> responses = List.of();

  Value(Kind kind, String name, List<Value> parts, @Nullable Object detail) {
    this.kind = kind;
    this.name = name;
    this.label = name;
    this.parts = parts;
    this.detail = detail;
    long hash = kind.toString().hashCode() * 31L + name.hashCode();
    boolean keyed = kind == Kind.KEY || kind == Kind.OBJECT;
    for (Value part : parts) {
      dependOn(part);
      keyed |= holdsParts() && part.mayHoldKey();
      hash =
          kind == Kind.CHOICE
              ? hash + part.fingerprint
              : Long.rotateLeft(hash * 0x9e3779b97f4a7c15L, 23) + part.fingerprint;
    }
    this.madeWithKey = keyed;
    this.fingerprint = kind == Kind.KEY ? parts.get(0).fingerprint : hash;
  }

  static Value of(Kind kind, String name, List<Value> parts) {
    return new Value(kind, name, parts, null);
  }

  static Value constant(@Nullable Object value) {
    return new Value(Kind.CONSTANT, String.valueOf(value), List.of(), value);
  }

  static Value unknown() {
    return of(Kind.OPAQUE, "", List.of());
  }

  static Value input(String name, @Nullable TypeRef type) {
    return of(Kind.INPUT, name, List.of()).declared(type);
  }

  static Value computed(String operation, Value... operands) {
    return of(Kind.COMPUTED, operation, List.of(operands));
  }

  static Value function(Function<List<Value>, Value> body) {
    return new Value(Kind.FUNCTION, "", List.of(), new Body(body));
  }

  /** Returns a value that is one of the two; the conditions say on what that depends. */
  static Value either(Value one, Value other, List<Value> conditions) {
    if (one.equals(other)
        || (one.is(Kind.CONSTANT)
            && other.is(Kind.CONSTANT)
            && Objects.equals(one.detail, other.detail))) {
      return one;
    }
    Set<Value> alternatives = new LinkedHashSet<>(one.alternatives());
    alternatives.addAll(other.alternatives());
    Value choice = of(Kind.CHOICE, "", List.copyOf(alternatives));
    choice.influencedBy(
        Lists.join(
            conditions, Stream.of(one, other).filter(part -> part.is(Kind.CHOICE)).toList()));
    Value newest = choice.newest();
    choice.type = one.type == null ? other.type : one.type;
    choice.lineage = newest.lineage;
    return choice;
  }

  /** What a function does with its arguments. */
  record Body(Function<List<Value>, Value> code) {}

  /** Returns the form. */
  public Kind kind() {
    return kind;
  }

  /** Returns whether it has this form. */
  public boolean is(Kind wanted) {
    return kind == wanted;
  }

  /** Returns the operation, member or variable behind it. */
  public String name() {
    return name;
  }

  /** Returns the name under which the code knows it. */
  public String label() {
    return label;
  }

  /** Returns the operands; a call's receiver comes first. */
  public List<Value> parts() {
    return parts;
  }

  /** Returns a hash that is equal for values that were made alike from the same inputs. */
  public long fingerprint() {
    return fingerprint;
  }

  /** Returns whether it came into being after the other value. */
  public boolean isNewerThan(Value other) {
    return serial > other.serial;
  }

  /** Returns the qualified name of the declared type, or nothing. */
  public String typeName() {
    return type == null ? "" : type.name();
  }

  /** Returns the literal or operation that gave it. */
  public @Nullable Site site() {
    return site;
  }

  /** Returns the value without the mark of being a key. */
  public Value bare() {
    return kind == Kind.KEY ? parts.get(0) : this;
  }

  /** Returns the string, if it is a constant one. */
  public @Nullable String string() {
    return bare().is(Kind.CONSTANT) && bare().detail instanceof String text ? text : null;
  }

  /** Returns the number, if it is a constant one. */
  public @Nullable Long number() {
    return is(Kind.CONSTANT) && detail instanceof Number number ? number.longValue() : null;
  }

  /** Returns how a drawn value was drawn. */
  public Draw draw() {
    return (Draw) Objects.requireNonNull(detail);
  }

  /** Returns where a key became one. */
  public Sink sink() {
    return (Sink) Objects.requireNonNull(detail);
  }

  /** Returns the values that provably went into this one, itself included, nearest first. */
  public List<Value> origins() {
    return reach(List.of(this), Value::sources);
  }

  /** Returns the values that provably went straight into this one. */
  public List<Value> sources() {
    return switch (kind) {
      case KEY, TEXT, COMPUTED, CHOICE, STEP -> parts;
      case OBJECT -> influences;
      default -> List.of();
    };
  }

  /** Returns each value that is reached from the given ones, once, nearest first. */
  public static List<Value> reach(
      List<Value> start, Function<Value, ? extends Collection<Value>> next) {
    Set<Value> seen = new HashSet<>();
    List<Value> reached = new ArrayList<>();
    start.stream().filter(seen::add).forEach(reached::add);
    for (int i = 0; i < reached.size(); i++) {
      for (Value part : next.apply(reached.get(i))) {
        if (seen.add(part)) {
          reached.add(part);
        }
      }
    }
    return reached;
  }

  /** Returns all that the values were made from or depend on. */
  static List<Value> everythingIn(List<Value> values) {
    return reach(
        values,
        value ->
            value.influences.isEmpty() ? value.parts : Lists.join(value.parts, value.influences));
  }

  /** Returns this value and the receivers of the calls that led to it, last call first. */
  List<Value> chain() {
    return reach(
        List.of(this),
        value ->
            value.is(Kind.CHOICE)
                ? value.parts
                : value.is(Kind.ASSEMBLED) ? value.parts.subList(0, 1) : List.of());
  }

  /** Returns whether its parts travel with it when it is sent. */
  boolean holdsParts() {
    return kind == Kind.ASSEMBLED
        || kind == Kind.TEXT
        || kind == Kind.COMPUTED
        || kind == Kind.CHOICE
        || kind == Kind.ITEMS;
  }

  boolean mayHoldKey() {
    return madeWithKey || slots.containsKey(GIVEN_KEY);
  }

  /** Notes that one of its fields is given this value. */
  void noteField(Value value) {
    if (value.mayHoldKey()) {
      slot(GIVEN_KEY, () -> value);
    }
  }

  List<Value> influences() {
    return influences;
  }

  void influencedBy(List<Value> values) {
    influences = values;
    values.forEach(this::dependOn);
  }

  private void dependOn(Value other) {
    if (!responses.containsAll(other.responses)) {
      responses = Stream.concat(responses.stream(), other.responses.stream()).distinct().toList();
    }
  }

  /** Returns whether it is a cryptographic hash of its parts. */
  public boolean isDigest() {
    return detail == Role.DIGEST;
  }

  boolean isNull() {
    return bare().is(Kind.CONSTANT) && bare().detail == null;
  }

  boolean holdsDraw() {
    return origins().stream().anyMatch(origin -> origin.is(Kind.DRAWN));
  }

  /** Returns whether nothing is known of how it was made. */
  public boolean isForeign() {
    return kind == Kind.INPUT || kind == Kind.OPAQUE || kind == Kind.ITEM || kind == Kind.RESPONSE;
  }

  /** Returns whether it is an enum constant, or a static constant whose value is out of reach. */
  public boolean isNamedConstant() {
    return kind == Kind.INPUT
        && Fields.isConstantName(name)
        && !parts.isEmpty()
        && parts.get(0).is(Kind.TYPE);
  }

  /**
   * Returns whether it is a part of a library's object, such as its headers, and changes with it.
   */
  boolean isView() {
    return kind == Kind.ASSEMBLED
        && (name.startsWith("get") || name.equals("new"))
        && !receivers.isEmpty();
  }

  /** Returns whether a key that holds it may be anything. */
  public boolean isUnknown() {
    return isForeign() || kind == Kind.ASSEMBLED;
  }

  boolean isOfProject() {
    return type != null && type.home() != null;
  }

  List<Value> alternatives() {
    return kind == Kind.CHOICE ? parts : List.of(this);
  }

  Value newest() {
    return Collections.max(
        alternatives(), Comparator.comparingLong(alternative -> alternative.serial));
  }

  Slot slot(String slotName, Supplier<Value> initial) {
    Slot slot = slots.get(slotName);
    if (slot == null) {
      slot = new Slot(initial.get());
      ownSlots().put(slotName, slot);
    }
    return slot;
  }

  Map<String, Slot> ownSlots() {
    if (!(slots instanceof LinkedHashMap)) {
      slots = new LinkedHashMap<>();
    }
    return slots;
  }

  /** Takes the type of the variable or method that it passes through, if that says more. */
  @CanIgnoreReturnValue
  Value declared(@Nullable TypeRef declaredType) {
    boolean open =
        isForeign() || kind == Kind.ASSEMBLED || kind == Kind.OBJECT || kind == Kind.TYPE;
    if (declaredType != null
        && open
        && !declaredType.name().equals("java.lang.Object")
        && (type == null || (type.home() == null && declaredType.home() != null))) {
      type = declaredType;
      lineage = declaredType.name();
    } else if (declaredType != null
        && type != null
        && type.arguments().isEmpty()
        && type.home() == null
        && !declaredType.arguments().isEmpty()) {
      type = declaredType;
    }
    return this;
  }

  /** Takes over what a receiver passes on to the results of its calls and to its members. */
  @CanIgnoreReturnValue
  Value from(Value receiver) {
    lineage = receiver.isOfProject() ? "" : receiver.lineage;
    skipped = receiver.skipped;
    skippedMethod = receiver.skippedMethod;
    outcome = receiver.outcome;
    return this;
  }
}
