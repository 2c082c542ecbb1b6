package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Forks and joins the paths of a run, and holds those that have jumped and not yet landed. */
final class Paths {
  /** The ways to leave a statement early. */
  enum Way {
    RETURN,
    THROW,
    BREAK,
    CONTINUE,
    YIELD
  }

  /** A path on its way to the statement that takes it. */
  record Jump(Way way, String label, State state, Value value) {}

  /** The end of a path, with its result. */
  record End(State state, Value value) {}

  private final Run run;
  State state = State.start();
  List<Jump> jumps = new ArrayList<>();

  /** How many constructs around the running code would catch an exception. */
  int handlers;

  Paths(Run run) {
    this.run = run;
  }

  boolean reachable() {
    return state.reachable;
  }

  void jump(Way way, String label, Value value) {
    if (reachable()) {
      jumps.add(new Jump(way, label, state, value));
      state = State.unreachable();
    }
  }

  /** Removes and returns those jumps, made since there were {@code mark}, that pass the test. */
  List<Jump> take(int mark, Predicate<Jump> test) {
    List<Jump> recent = jumps.subList(mark, jumps.size());
    List<Jump> taken = recent.stream().filter(test).toList();
    recent.removeIf(test);
    return taken;
  }

  /** Goes on from where the jumps and the running path, with its result, meet. */
  @CanIgnoreReturnValue
  Value land(List<Jump> landing, Value result) {
    List<End> ends = new ArrayList<>(List.of(new End(state, result)));
    landing.forEach(jump -> ends.add(new End(jump.state, jump.value)));
    return meet(ends);
  }

  /** Goes on from where the paths meet. */
  @CanIgnoreReturnValue
  Value meet(List<End> ends) {
    state = State.unreachable();
    Value result = null;
    for (End end : ends) {
      if (end.state.reachable) {
        run.spend(1 + end.state.assigned.size() / 8);
        result =
            result == null
                ? end.value
                : Value.either(result, end.value, state.conditionsApart(end.state));
        state = state.join(end.state);
      }
    }
    return result == null ? Value.unknown() : result;
  }

  /** Runs the code from a state, and returns where it ended. */
  End from(State start, Supplier<Value> code) {
    state = start;
    Value result = code.get();
    return new End(state, result);
  }

  /** Runs the branch that the condition picks, or both if it is undecided. */
  @CanIgnoreReturnValue
  Value branch(Value condition, Supplier<Value> then, Supplier<Value> otherwise) {
    Boolean holds = run.conditions.decide(condition);
    if (holds != null) {
      return (holds ? then : otherwise).get();
    }
    State before = state;
    int mark = jumps.size();
    End first = from(before.where(condition, true), then);
    boolean firstThrows = onlyThrows(first, mark);
    mark = jumps.size();
    End second = from(before.where(condition, false), otherwise);
    boolean secondThrows = onlyThrows(second, mark);
    Value result = meet(List.of(first, second));
    // What follows a check that throws is the normal course, and no special case.
    if ((firstThrows || secondThrows) && reachable()) {
      state.guards =
          state.guards.stream().filter(guard -> !guard.condition().equals(condition)).toList();
    }
    return result;
  }

  /** Runs each of several pieces of code of which one will run. */
  List<End> each(List<Supplier<Value>> alternatives) {
    State before = state;
    return alternatives.stream()
        .map(code -> from(before.where(Value.unknown(), true), code))
        .toList();
  }

  /** Runs code that this run does not pass through, to see its keys, and forgets its effects. */
  void aside(State start, Runnable code) {
    State after = state;
    List<Jump> pending = jumps;
    state = start.copy();

    jumps = new ArrayList<>();
    code.run();
    state = after;
    jumps = pending;
  }

  /** Runs code whose exceptions something would catch. */
  Value handled(Supplier<Value> code) {
    handlers++;
    Value result = code.get();
    handlers--;
    return result;
  }

  /**
   * Removes and returns the exceptions since the mark that follow from a send: it failed, or its
   * response was refused. Others, such as an invalid argument, are beside the question.
   */
  List<Jump> takeFailures(int mark, State before) {
    return take(mark, jump -> jump.way == Way.THROW && followsFromSend(jump, before));
  }

  private static boolean followsFromSend(Jump jump, State before) {
    return jump.state.sent.stream().anyMatch(send -> send.failed && !before.sent.contains(send))
        || jump.state.conditionsApart(before).stream()
            .anyMatch(condition -> !condition.responses.isEmpty());
  }

  private boolean onlyThrows(End end, int mark) {
    return !end.state.reachable
        && jumps.subList(mark, jumps.size()).stream().allMatch(jump -> jump.way == Way.THROW);
  }
}
