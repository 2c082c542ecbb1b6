package dev.idemkey.maven;

import dev.idemkey.scanner.Baseline;
import dev.idemkey.scanner.Project;
import dev.idemkey.scanner.Report;
import dev.idemkey.scanner.Scanner;
import dev.idemkey.scanner.report.Wording;
import java.io.IOException;
import org.apache.maven.plugins.annotations.Mojo;

/** Accepts today's findings in idemkey-baseline.txt, so that verify reports only new ones. */
@Mojo(name = "baseline", aggregator = true, threadSafe = true)
public final class BaselineMojo extends ProjectMojo {
  @Override
  void run() throws IOException {
    Project scanned = reactor().project(session.getProjects());
    if (hasWork(scanned)) {
      Report report = new Scanner().findAll(scanned);
      getLog().info(Wording.accepted(report, Baseline.write(scanned, report)));
    }
  }
}
