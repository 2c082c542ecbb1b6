package dev.idemkey.maven;

import dev.idemkey.core.SettingsException;
import dev.idemkey.scanner.report.Manual;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Prints a rule's page, or lists the rules. */
@Mojo(name = "explain", aggregator = true, requiresProject = false, threadSafe = true)
public final class ExplainMojo extends AbstractMojo {
  /** A rule such as too_short, or an Error Prone check. */
  @Parameter(property = "rule")
  private @Nullable String rule;

  @Override
  public void execute() throws MojoFailureException {
    try {
      Output.writer().append(rule == null ? Manual.rules() : Manual.explain(rule)).flush();
    } catch (SettingsException e) {
      throw new MojoFailureException(e.getMessage());
    }
  }
}
