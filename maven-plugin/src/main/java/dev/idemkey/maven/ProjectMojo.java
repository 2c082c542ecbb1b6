package dev.idemkey.maven;

import dev.idemkey.scanner.Project;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** The further settings of the goals that read a project. */
abstract class ProjectMojo extends IdemkeyMojo {
  /** Leaves the module out. Default: false. */
  @Parameter(property = "idemkey.skip")
  protected @Nullable String skip;

  /** Whether verify checks production code; false leaves it to Error Prone. Default: true. */
  @Parameter(property = "idemkey.code")
  protected @Nullable String code;

  /** The findings that fail the build: error, warning or never. Default: error. */
  @Parameter(property = "idemkey.failOn")
  protected @Nullable String failOn;

  /**
   * Sets rules to error, warning or off, with one element for each rule, named after it. On the
   * command line: -Didemkey.severity.too_short=off.
   */
  @Parameter protected @Nullable Map<String, String> severity;

  /** Globs of further files to read as test data. */
  @Parameter(property = "idemkey.includes")
  protected @Nullable List<String> includes;

  /** Globs of files to leave out. */
  @Parameter(property = "idemkey.excludes")
  protected @Nullable List<String> excludes;

  /** Your own names of key headers and fields. */
  @Parameter(property = "idemkey.keyNames")
  protected @Nullable List<String> keyNames;

  /** Your own methods that take a key, as Type#method:position. */
  @Parameter(property = "idemkey.keyMethods")
  protected @Nullable List<String> keyMethods;

  /** Your own retries, as Type#method, or as an annotation's name after an at sign. */
  @Parameter(property = "idemkey.retryWrappers")
  protected @Nullable List<String> retryWrappers;

  /** Returns false, and says so, if every module is skipped. */
  boolean hasWork(Project scanned) {
    if (scanned.checked().isEmpty()) {
      getLog().info("Skipped.");
    }
    return !scanned.checked().isEmpty();
  }

  Reactor reactor() {
    return new Reactor(session, execution, new HashMap<>());
  }
}
