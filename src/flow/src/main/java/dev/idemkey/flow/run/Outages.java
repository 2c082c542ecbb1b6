package dev.idemkey.flow.run;

import dev.idemkey.flow.source.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Chooses the sends to fail. Each costs a run, so a long run tries only those that may tell. */
final class Outages {
  private static final int MOST_FAILING_SENDS = 12;

  final Set<Object> tried = new HashSet<>();
  private final Set<Object> knownHarmless;

  /** A failing send, from the outermost code that may repeat it, with the draws in its key. */
  private record Outage(List<Site> route, List<Site> draws, boolean throwing) {}

  Outages(Set<Object> knownHarmless) {
    this.knownHarmless = knownHarmless;
  }

  /** Returns the worlds to run after a run in which every send succeeded. */
  List<World> worthTrying(Run success) {
    boolean tryAll = success.wasCheap() || success.retries.mayRedeliver;
    Set<List<Site>> routes = new HashSet<>();
    List<World> worlds = new ArrayList<>();
    for (Send send : success.wire.sent) {
      if (routes.size() == MOST_FAILING_SENDS || routes.contains(send.step.route())) {
        continue;
      }
      List<Site> repeated =
          send.step.path().stream().dropWhile(step -> !step.repeats()).map(Step::site).toList();
      boolean caught = isSentInCatch(send, success.wire.sent);
      List<Site> draws =
          send.key.origins().stream()
              .filter(part -> part.is(Value.Kind.DRAWN))
              .map(part -> part.draw().site())
              .toList();
      for (boolean throwing : List.of(true, false)) {
        Outage outage =
            new Outage(
                repeated.isEmpty() || caught ? send.step.route() : repeated, draws, throwing);
        boolean noticed =
            throwing ? send.guarded && (tryAll || caught || !repeated.isEmpty()) : send.tested;
        if (noticed && (tryAll || !knownHarmless.contains(outage))) {
          routes.add(send.step.route());
          tried.add(outage);
          worlds.add(new World(send.step, throwing));
        }
      }
    }
    return worlds;
  }

  private static boolean isSentInCatch(Send send, List<Send> all) {
    return all.stream()
        .anyMatch(
            other ->
                other.payload.hasPartyOf(send.payload)
                    && other.payload.difference(send.payload) != Payload.Difference.DATA
                    && other.step.apartFrom(send.step).stream()
                        .limit(1)
                        .anyMatch(step -> step.kind() == Step.Kind.CATCH));
  }
}
