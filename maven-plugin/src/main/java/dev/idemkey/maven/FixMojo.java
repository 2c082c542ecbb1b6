package dev.idemkey.maven;

import dev.idemkey.scanner.fix.Fix;
import java.io.IOException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Repairs malformed keys in test data, and keys that production code draws inside a retry. */
@Mojo(name = "fix", aggregator = true, threadSafe = true)
public final class FixMojo extends ProjectMojo {
  /** Prints a diff and changes nothing. -DdryRun does the same. */
  @Parameter(property = "idemkey.dryRun", defaultValue = "${dryRun}")
  private boolean dryRun;

  @Override
  void run() throws IOException {
    Fix fix = Fix.plan(reactor().project(session.getProjects()));
    for (String line : dryRun ? fix.preview() : fix.apply()) {
      getLog().info(line);
    }
  }
}
