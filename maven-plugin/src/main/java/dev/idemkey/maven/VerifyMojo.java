package dev.idemkey.maven;

import dev.idemkey.scanner.Project;
import dev.idemkey.scanner.Report;
import dev.idemkey.scanner.Scanner;
import dev.idemkey.scanner.report.TextReport;
import dev.idemkey.scanner.report.Wording;
import java.io.IOException;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.MavenProject;
import org.sonatype.plexus.build.incremental.BuildContext;
import org.sonatype.plexus.build.incremental.DefaultBuildContext;

/**
 * Checks the idempotency keys in test data and production code, and writes the reports to
 * target/idemkey. Called directly, it checks the whole reactor once. Bound to a phase, it checks
 * its own module.
 */
// No aggregator: bound to a phase, one would hold up every other module of a parallel build.
@Mojo(name = "verify", defaultPhase = LifecyclePhase.PROCESS_TEST_RESOURCES, threadSafe = true)
public final class VerifyMojo extends ProjectMojo {
  private final BuildContext buildContext;

  /** Takes the context that an IDE substitutes for Maven's own. */
  @Inject
  public VerifyMojo(BuildContext buildContext) {
    this.buildContext = buildContext;
  }

  @Override
  void run() throws IOException, MojoFailureException {
    if (execution.getSource() == MojoExecution.Source.CLI) {
      verifyReactor();
    } else if (buildContext instanceof DefaultBuildContext) {
      verifyModule();
    } else {
      new IdeMarkers(buildContext, project).update(reactor().project(List.of(project)));
    }
  }

  /** Maven repeats a direct call for each module, and one of them answers for all. */
  private void verifyReactor() throws IOException, MojoFailureException {
    Reactor reactor = reactor();
    List<MavenProject> built = session.getProjects();
    MavenProject root = reactor.root();
    if (!project.equals(built.contains(root) ? root : built.get(0))) {
      return;
    }
    Project scanned = reactor.project(built);
    if (hasWork(scanned)) {
      Report report = new Scanner().verify(scanned);
      BuildState.write(report, root);
      conclude(report);
    }
  }

  private void verifyModule() throws IOException, MojoFailureException {
    BuildState build = BuildState.of(session);
    Reactor reactor = new Reactor(session, execution, build.modules());
    Project scanned = reactor.project(List.of(project));
    if (hasWork(scanned)) {
      Report report = build.scanner().verify(scanned);
      build.publish(report, project, reactor.root());
      conclude(report);
    }
  }

  private void conclude(Report report) throws MojoFailureException {
    for (TextReport.Line line : TextReport.lines(report, "mvn idemkey:explain -Drule=", false)) {
      switch (line.level()) {
        case ERROR -> getLog().error(line.text());
        case WARNING -> getLog().warn(line.text());
        case INFO -> getLog().info(line.text());
      }
    }
    if (report.failing() > 0) {
      throw new MojoFailureException(
          Wording.count(report.failing(), "finding")
              + " on idempotency keys must be mended. Run 'mvn idemkey:fix' to repair, or"
              + " 'mvn idemkey:baseline' to accept what is there today.");
    }
  }
}
