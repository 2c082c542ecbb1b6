package dev.idemkey.maven;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Location;
import dev.idemkey.core.Printable;
import dev.idemkey.scanner.Project;
import dev.idemkey.scanner.Report;
import dev.idemkey.scanner.Scanner;
import dev.idemkey.scanner.report.Wording;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.project.MavenProject;
import org.sonatype.plexus.build.incremental.BuildContext;

/** Marks a module's findings in Eclipse and VS Code, which run the mojo on each save. */
final class IdeMarkers {
  private static final String MARKED = "dev.idemkey.marked";
  private static final int MOST_ON_POM = 20;

  private final BuildContext context;
  private final MavenProject module;
  private final List<File> marked = new ArrayList<>();

  IdeMarkers(BuildContext context, MavenProject module) {
    this.context = context;
    this.module = module;
  }

  void update(Project project) {
    if (context.isIncremental() && !sourcesChanged()) {
      return;
    }
    Report report = new Scanner().verify(project);
    if (context.getValue(MARKED) instanceof List<?> files) {
      files.stream().distinct().forEach(file -> context.removeMessages((File) file));
    }
    int onPom = 0;
    for (Report.Entry entry : report.entries()) {
      Finding finding = entry.finding();
      Location at = finding.location();
      String message = Wording.inFull(finding) + " [" + finding.rule().id() + "]";
      mark(at.file().toFile(), at.line(), at.column(), message, entry);
      // VS Code shows markers only on Java and build files.
      if (!entry.file().endsWith(".java") && onPom++ < MOST_ON_POM) {
        String place = Printable.text(entry.file()) + ":" + at.line() + ": ";
        mark(module.getFile(), 1, 1, place + message, entry);
      }
    }
    context.setValue(MARKED, marked);
  }

  /** A build's own output, which follows each save, is no reason to check again. */
  private boolean sourcesChanged() {
    File folder = module.getBasedir();
    Path output = Reactor.output(module);
    for (var changes : List.of(context.newScanner(folder), context.newDeleteScanner(folder))) {
      changes.scan();
      for (String file : changes.getIncludedFiles()) {
        if (!Reactor.folder(module).resolve(file).startsWith(output)) {
          return true;
        }
      }
    }
    return false;
  }

  private void mark(File file, int line, int column, String message, Report.Entry entry) {
    int severity = entry.fails() ? BuildContext.SEVERITY_ERROR : BuildContext.SEVERITY_WARNING;
    context.addMessage(file, line, column, message, severity, null);
    marked.add(file);
  }
}
