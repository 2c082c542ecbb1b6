package dev.idemkey.maven;

import dev.idemkey.core.IdempotencyKeys;
import java.io.PrintWriter;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Prints new keys, one a line: version 4 UUIDs from a cryptographically strong generator. */
@Mojo(name = "generate", aggregator = true, requiresProject = false, threadSafe = true)
public final class GenerateMojo extends AbstractMojo {
  /** How many keys to draw. */
  @Parameter(property = "count", defaultValue = "1")
  private int count;

  @Override
  public void execute() throws MojoFailureException {
    if (count < 1) {
      throw new MojoFailureException("count must be a whole number from 1, not " + count);
    }
    PrintWriter out = Output.writer();
    for (int i = 0; i < count; i++) {
      out.println(IdempotencyKeys.generate());
    }
    out.flush();
  }
}
