package dev.idemkey.flow.run;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What holds on one path through the code: the assignments, the conditions passed, the sends. */
final class State {
  // Older sends are forgotten, which bounds the number of pairs to compare.
  private static final int REMEMBERED_SENDS = 64;

  final Map<Slot, Value> assigned;
  final boolean reachable;

  /** The conditions that could not be decided and that this path has passed, oldest first. */
  List<Guard> guards;

  List<Send> sent;

  /** One outcome of one evaluation of a condition. */
  record Guard(Value condition, boolean holds) {}

  private State(Map<Slot, Value> assigned, boolean reachable, List<Guard> guards, List<Send> sent) {
    this.assigned = assigned;
    this.reachable = reachable;
    this.guards = guards;
    this.sent = sent;
  }

  static State start() {
    return new State(new HashMap<>(), true, List.of(), List.of());
  }

  static State unreachable() {
    return new State(new HashMap<>(), false, List.of(), List.of());
  }

  Value get(Slot slot) {
    return assigned.getOrDefault(slot, slot.initial);
  }

  void set(Slot slot, Value value) {
    assigned.put(slot, value);
  }

  void remember(Send send) {
    sent = Lists.join(sent.size() < REMEMBERED_SENDS ? sent : Lists.rest(sent), List.of(send));
  }

  State copy() {
    return new State(new HashMap<>(assigned), reachable, guards, sent);
  }

  State withoutSends() {
    return new State(assigned, reachable, guards, List.of());
  }

  State where(Value condition, boolean holds) {
    State copy = copy();
    copy.guards = Lists.join(guards, List.of(new Guard(condition, holds)));
    return copy;
  }

  /** Returns the state in which this path and the other meet. */
  State join(State other) {
    if (!reachable || !other.reachable) {
      return reachable ? this : other;
    }
    Set<Send> sends = new LinkedHashSet<>(sent);
    sends.addAll(other.sent);
    State joined =
        new State(
            new HashMap<>(), true, guards.subList(0, sharedGuards(other)), List.copyOf(sends));
    List<Value> conditions = conditionsApart(other);
    // A flag such as "done" follows the path that has sent: what comes after a send is the
    // question.
    State sender =
        sends.size() > other.sent.size() == sends.size() > sent.size()
            ? null
            : sends.size() > sent.size() ? other : this;
    Set<Slot> slots = new HashSet<>(assigned.keySet());
    slots.addAll(other.assigned.keySet());
    for (Slot slot : slots) {
      boolean flag =
          get(slot).detail instanceof Boolean && other.get(slot).detail instanceof Boolean;
      joined.set(
          slot,
          flag && sender != null
              ? sender.get(slot)
              : Value.either(get(slot), other.get(slot), conditions));
    }
    return joined;
  }

  /** Returns the conditions on which this path and the other parted. */
  List<Value> conditionsApart(State other) {
    int shared = sharedGuards(other);
    return Stream.concat(guards.stream().skip(shared), other.guards.stream().skip(shared))
        .map(Guard::condition)
        .toList();
  }

  private int sharedGuards(State other) {
    int shared = 0;
    while (shared < Math.min(guards.size(), other.guards.size())
        && guards.get(shared).equals(other.guards.get(shared))) {
      shared++;
    }
    return shared;
  }
}
