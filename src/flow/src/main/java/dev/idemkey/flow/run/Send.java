package dev.idemkey.flow.run;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One request with a key, as it went out in one run. */
public final class Send {
  final Step step;
  final Value key;
  final Payload payload;
  final Lifetime lifetime;
  final List<Send> earlier;
  final List<State.Guard> guards;
  final Value response;
  final Set<Send> conditionedOn = new HashSet<>();

  /** Whether the receiver is the project's own code, which may or may not call a server. */
  boolean local;

  /** Whether it is a write of an SDK whose keys hold across all its endpoints. */
  boolean sdkWrite;

  /** Whether it goes to a method that the project declares. */
  boolean toProject;

  boolean failed;

  /** Whether anything would catch its exception. */
  boolean guarded;

  /** Whether the code looks at its response. */
  boolean tested;

  Send(Step step, Value key, Payload payload, Lifetime lifetime, State before, Value response) {
    this.step = step;

    this.key = key;
    this.payload = payload;
    this.lifetime = lifetime;
    this.earlier = before.sent;
    this.guards = before.guards;
    this.response = response;
  }

  /** Returns the point in the execution; its site is the call. */
  public Step step() {
    return step;
  }

  /** Returns the key. */
  public Value key() {
    return key;
  }

  /** Returns what the request asks for. */
  public Payload payload() {
    return payload;
  }

  /** Returns the lifetime of the code that sent it. */
  public Lifetime lifetime() {
    return lifetime;
  }

  /** Returns the sends that may have gone before it. */
  public List<Send> earlier() {
    return earlier;
  }

  /** Returns whether the run made this send fail. */
  public boolean failed() {
    return failed;
  }

  /** Returns whether it went to the project's own code. */
  public boolean isLocal() {
    return local;
  }

  /** Returns whether it is a write of an SDK whose keys hold across all its endpoints. */
  public boolean isSdkWrite() {
    return sdkWrite;
  }

  /** Returns whether it happens only for some outcomes of the earlier send. */
  public boolean dependsOnOutcomeOf(Send other) {
    return conditionedOn.contains(other);
  }

  /** Returns whether different values chose the same branch, as when failing over by name. */
  public boolean isChosenOtherwiseThan(Send other) {
    Map<Long, Long> chosenBy = other.selectors();
    return selectors().entrySet().stream()
        .anyMatch(
            choice ->
                !chosenBy
                    .getOrDefault(choice.getKey(), choice.getValue())
                    .equals(choice.getValue()));
  }

  /** Returns, for each constant that led here, the value that was last found equal to it. */
  private Map<Long, Long> selectors() {
    Map<Long, Long> selectors = new HashMap<>();
    for (State.Guard guard : guards) {
      Value test = guard.condition();
      if (guard.holds()
          && test.name.equals("equals")
          && test.parts.size() == 2
          && test.responses.isEmpty()) {
        int label =
            test.parts.get(0).string() != null || test.parts.get(0).isNamedConstant() ? 0 : 1;
        if (test.parts.get(label).number() == null) {
          selectors.put(test.parts.get(label).fingerprint, test.parts.get(1 - label).fingerprint);
        }
      }
    }
    return selectors;
  }

  /** Returns whether the earlier send has happened whenever this one does. */
  public boolean alwaysFollows(Send other) {
    return guards.containsAll(other.guards);
  }
}
