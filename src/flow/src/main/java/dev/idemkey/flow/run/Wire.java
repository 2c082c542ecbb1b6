package dev.idemkey.flow.run;

import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Records the requests of a run, and answers them as its world says. */
final class Wire {
  final List<Send> sent = new ArrayList<>();

  /** How many requests have reached the wire, with a key or without. */
  int attempts;

  private final Run run;

  Wire(Run run) {
    this.run = run;
  }

  /** Records a request, and returns or throws its response. */
  Value transmit(Call call, @Nullable Value key, Payload payload, Consumer<Send> describe) {
    attempts++;
    if (key == null || !run.paths.reachable()) {
      return run.foreign.opaque(call);
    }
    Paths paths = run.paths;
    Step step = run.step.enter(Step.Kind.SEND, call.site(), 1);
    Value response = Value.of(Kind.RESPONSE, call.name(), List.of());
    Send send =
        new Send(step, run.foreign.contents(key), payload, run.lifetime, paths.state, response);
    describe.accept(send);
    response.outcome = send;
    response.responses = List.of(send);

    send.guarded = paths.handlers > 0;
    // The outage lasts, so that an inner retry gives up and an outer one is seen.
    send.failed =
        step.equals(run.world.failing())
            || send.earlier.stream()
                .anyMatch(earlier -> earlier.failed && earlier.payload.hasPartyOf(payload));
    noteConditions(send);
    run.demand(send.key.origins());
    sent.add(send);
    paths.state.remember(send);
    if (send.failed && run.world.throwing()) {
      paths.jump(Paths.Way.THROW, "", response);
    }
    return response;
  }

  /** Finds the earlier sends whose outcome decided that this one happens. */
  private void noteConditions(Send send) {
    // The rules compare it with each earlier send.
    run.spend(20 * send.earlier.size() + send.guards.size());
    List<Send> alike =
        send.earlier.stream().filter(earlier -> earlier.payload.hasPartyOf(send.payload)).toList();
    for (State.Guard guard : send.guards) {
      Value condition = guard.condition();
      send.conditionedOn.addAll(condition.responses);
      for (Send earlier : alike) {
        if (condition.isNewerThan(earlier.response)
            && !condition.responses.contains(earlier)
            && readsBack(condition, earlier, send)) {
          send.conditionedOn.add(earlier);
        }
      }
    }
  }

  /** A status that is read back for the same order is the outcome of the earlier send too. */
  private boolean readsBack(Value condition, Send earlier, Send send) {
    List<Value> tested =
        Value.reach(
            List.of(condition),
            value ->
                value.isNewerThan(earlier.response)
                    ? Lists.join(value.parts, value.influences())
                    : List.of());
    run.spend(tested.size());
    List<Value> asked =
        tested.stream()
            .filter(
                value ->
                    value.isNewerThan(earlier.response)
                        && value.isUnknown()
                        && !send.payload.data.contains(value.fingerprint))
            .toList();
    run.demand(asked);
    return tested.stream()
            .anyMatch(
                value ->
                    value.name.length() < 40
                        && (run.library.has(Word.OUTCOME, value.name)
                            || run.library.has(Word.SUCCESS, value.name)))
        && Value.everythingIn(asked).stream()
            .anyMatch(
                value -> value.isForeign() && earlier.payload.data.contains(value.fingerprint));
  }
}
