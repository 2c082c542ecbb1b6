package dev.idemkey.flow.run;

import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Site;
import java.util.List;

/**
 * What a look at a method's own body, without entering its callees, says about its calls of methods
 * that send by themselves. Most callers only pass through, and need no {@link Trial}.
 */
public enum Glance {
  /** It calls none of them. */
  UNRELATED,
  /** It calls each once at most, so only its own callers could repeat a send. */
  PASSES_THROUGH,
  NEEDS_TRIAL;

  /** Looks at a method's calls of the senders. */
  public static Glance at(MethodDecl method, Horizon horizon) {
    if (method.isConstructor()) {
      return NEEDS_TRIAL;
    }
    Run run =
        new Run(
            horizon, Step.root(new Site(method.owner().unit(), method.tree())), World.SUCCESS, 0);
    try {
      Trial.execute(method, run);
    } catch (Run.TooLong e) {
      return NEEDS_TRIAL;
    }
    List<Methods.Reach> reached =
        run.methods.passedOver.stream()
            .filter(reach -> horizon.senders.contains(reach.method()))
            .toList();
    if (reached.isEmpty() && !run.widened) {
      return UNRELATED;
    }
    boolean repeats =
        reached.stream()
                .flatMap(reach -> reach.step().path().stream())
                .anyMatch(step -> step.kind() != Step.Kind.ROOT && step.kind() != Step.Kind.CALL)
            || reached.stream().map(Methods.Reach::method).distinct().count() < reached.size();
    boolean recurs =
        run.methods.passedOver.stream().anyMatch(reach -> reach.method().equals(method));
    boolean namesRetry =
        horizon.spellings(method.tree()).stream()
            .anyMatch(name -> name.indexOf(' ') < 0 && name.contains("etry"));
    return repeats || recurs || namesRetry || run.drew || run.widened
        ? NEEDS_TRIAL
        : PASSES_THROUGH;
  }
}
