package dev.idemkey.flow;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Location;
import dev.idemkey.core.Severity;
import dev.idemkey.flow.source.Library;
import dev.idemkey.flow.source.Parser;
import dev.idemkey.flow.source.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Checks production code. Both {@code verify} and Error Prone come in here. */
public final class FlowAnalysis {
  // Trees nest as deeply as the code does, and each call that is followed adds to that.
  private static final long STACK_BYTES = 256L << 20;

  /**
   * What the analysis saw.
   *
   * @param findings with severities and suppressions applied
   * @param keys the places at which a key is sent
   */
  public record Result(List<Finding> findings, List<Location> keys) {}

  private FlowAnalysis() {}

  /** Analyses sources that were never compiled, parsing only those that matter. */
  public static Result run(List<? extends JavaSource> sources) {
    return run(sources, Library.builtIn());
  }

  /** Analyses sources that a compiler has parsed already. */
  public static Result run(List<? extends JavaSource> sources, Parser parser) {
    return isWorthwhile(sources)
        ? onLargeStack(
            () -> new Explorer(new Program(sources, parser, Library.builtIn())).explore())
        : new Result(List.of(), List.of());
  }

  /** Analyses sources with another catalogue. */
  public static Result run(List<? extends JavaSource> sources, Library library) {
    if (!isWorthwhile(sources)) {
      return new Result(List.of(), List.of());
    }
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      List<Finding> findings = new ArrayList<>();
      sources.stream()
          .filter(source -> source.mentions().mayHoldKey())
          .forEach(
              source ->
                  unreadable(
                      Location.startOf(source.path()),
                      "this Java runtime has no compiler; run idemkey on a JDK, or set code=false",
                      source,
                      findings));
      return new Result(findings, List.of());
    }
    return onLargeStack(
        () -> {
          JavacParser parser = new JavacParser();
          Result result = new Explorer(new Program(sources, parser, library)).explore();
          List<Finding> findings = new ArrayList<>(result.findings);
          findings.addAll(parser.unreadable);
          findings.sort(Finding.ORDER);
          return new Result(findings, result.keys);
        });
  }

  static void unreadable(
      Location location, String cause, JavaSource source, List<Finding> findings) {
    Finding finding = Finding.unreadable(location, cause, source.settings());
    if (source.mentions().mayHoldKey() && finding.severity() != Severity.OFF) {
      findings.add(finding);
    }
  }

  private static boolean isWorthwhile(List<? extends JavaSource> sources) {
    return sources.stream().anyMatch(source -> source.mentions().mayHoldKey());
  }

  private static Result onLargeStack(Supplier<Result> analysis) {
    FutureTask<Result> task = new FutureTask<>(analysis::get);
    Thread thread = new Thread(null, task, "idemkey-flow", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the analysis was interrupted", e);
    } catch (ExecutionException e) {
      throw new IllegalStateException("the analysis failed: " + e.getCause(), e);
    }
  }
}
