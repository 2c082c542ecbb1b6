package dev.idemkey.maven;

import dev.idemkey.core.KeyLimits;
import dev.idemkey.core.SettingsLookup;
import dev.idemkey.scanner.report.KeyReport;
import dev.idemkey.scanner.report.Wording;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Checks keys, prints one JSON object for each, and fails if one is malformed. */
@Mojo(name = "check", aggregator = true, requiresProject = false, threadSafe = true)
public final class CheckMojo extends IdemkeyMojo {
  /** The key to check. */
  @Parameter(property = "key")
  private @Nullable String key;

  /** Keys to check, separated by commas. */
  @Parameter(property = "keys")
  private List<String> keys = List.of();

  /** A file of keys to check, one a line. */
  @Parameter(property = "keyFile")
  private @Nullable File keyFile;

  @Override
  void run() throws IOException, MojoFailureException {
    Path folder =
        project.getBasedir() == null ? Path.of("").toAbsolutePath() : Reactor.folder(project);
    SettingsLookup lookup =
        new SettingsLookup(new PomSettings(project, session, execution).values());
    KeyLimits limits = lookup.forFolder(folder).settings().limits();
    Writer out = Output.writer();
    KeyReport report = new KeyReport(limits, true, out);
    // As it was typed: Maven would drop an empty key, and expand one that looks like a property.
    String typed = session.getUserProperties().getProperty("key", key);
    if (typed != null) {
      report.check(typed);
    }
    for (String one : keys) {
      report.check(one);
    }
    if (keyFile != null) {
      try (InputStream in = Files.newInputStream(keyFile.toPath())) {
        report.checkLines(in);
      }
    }
    out.flush();
    if (report.checked() == 0) {
      throw new MojoFailureException("no key to check: give -Dkey=K, -Dkeys=A,B or -DkeyFile=FILE");
    }
    if (report.malformed() > 0) {
      throw new MojoFailureException(Wording.count(report.malformed(), "malformed key"));
    }
  }
}
