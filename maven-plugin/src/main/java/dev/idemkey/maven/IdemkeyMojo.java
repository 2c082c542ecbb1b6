package dev.idemkey.maven;

import dev.idemkey.core.SettingsException;
import dev.idemkey.scanner.Failures;
import java.io.IOException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * What the goals that take settings share. The settings are parameters so that Maven, its help and
 * IDEs know them. {@link PomSettings} reads their values, because one execution needs those of
 * every module, and Maven passes over a misspelt one in silence.
 */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class IdemkeyMojo extends AbstractMojo {
  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  protected MavenSession session;

  @Parameter(defaultValue = "${project}", readonly = true)
  protected MavenProject project;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  protected MojoExecution execution;

  /** The fewest characters of a literal key. Default: 16. */
  @Parameter(property = "idemkey.minLength")
  protected @Nullable String minLength;

  /** The most characters of a key. Default: 255. */
  @Parameter(property = "idemkey.maxLength")
  protected @Nullable String maxLength;

  /** Characters allowed beside A-Z a-z 0-9 - . _ ~ */
  @Parameter(property = "idemkey.extraCharacters")
  protected @Nullable String extraCharacters;

  /** A provider whose documented limits apply as well, such as adyen. */
  @Parameter(property = "idemkey.provider")
  protected @Nullable String provider;

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    try {
      run();
    } catch (SettingsException e) {
      throw new MojoFailureException(e.getMessage());
    } catch (IOException e) {
      throw new MojoExecutionException(Failures.describe(e));
    }
  }

  abstract void run() throws IOException, MojoFailureException;
}
