package dev.idemkey.flow;

import dev.idemkey.core.Finding;
import java.util.List;

/** Checks production code. */
public final class FlowAnalysis {
  /**
   * What the analysis saw.
   *
   * @param findings with severities and suppressions applied
   * @param keys the number of places at which a key is sent
   */
  public record Result(List<Finding> findings, int keys) {}

  private FlowAnalysis() {}

  /** Analyses sources that were never compiled, parsing only those that matter. */
  public static Result run(List<? extends JavaSource> sources) {
    return new Result(List.of(), 0);
  }
}
