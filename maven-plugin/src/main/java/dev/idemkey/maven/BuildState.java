package dev.idemkey.maven;

import dev.idemkey.scanner.Report;
import dev.idemkey.scanner.Scanner;
import dev.idemkey.scanner.report.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.SessionData;

/** What the executions of one build share: its modules, the analysis of their code, the reports. */
final class BuildState {
  private final Scanner scanner = new Scanner();
  private final Map<String, Reactor.Description> modules = new ConcurrentHashMap<>();
  private final Map<Path, Report> reports = new HashMap<>();

  static BuildState of(MavenSession session) {
    SessionData data = session.getRepositorySession().getData();
    // The class is the key, as modules with other plugin dependencies load another copy of it.
    data.set(BuildState.class, null, new BuildState());
    return (BuildState) data.get(BuildState.class);
  }

  Map<String, Reactor.Description> modules() {
    return modules;
  }

  Scanner scanner() {
    return scanner;
  }

  /** Writes a module's report, and at the root that of all the modules checked so far. */
  synchronized void publish(Report report, MavenProject module, MavenProject root)
      throws IOException {
    reports.put(Reactor.folder(module), report);
    if (!module.equals(root)) {
      write(report, module);
    }
    write(reports.values().stream().reduce(Report::plus).orElseThrow(), root);
  }

  static void write(Report report, MavenProject module) throws IOException {
    for (Format format : List.of(Format.JSON, Format.SARIF, Format.GITLAB, Format.HTML)) {
      Path file = Reactor.output(module).resolve("idemkey").resolve(format.fileName());
      Files.deleteIfExists(file); // A link in its place would lead elsewhere.
      format.write(report, file);
    }
  }
}
