package dev.idemkey.cli;

import dev.idemkey.core.IdempotencyKeys;
import dev.idemkey.core.KeyLimits;
import dev.idemkey.core.SettingsException;
import dev.idemkey.core.SettingsLookup;
import dev.idemkey.scanner.Baseline;
import dev.idemkey.scanner.PathsProject;
import dev.idemkey.scanner.Project;
import dev.idemkey.scanner.Report;
import dev.idemkey.scanner.Scanner;
import dev.idemkey.scanner.fix.Fix;
import dev.idemkey.scanner.report.Format;
import dev.idemkey.scanner.report.KeyReport;
import dev.idemkey.scanner.report.Manual;
import dev.idemkey.scanner.report.Wording;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.ParseResult;

/** What each command does. Each returns the exit status. */
final class Commands {
  private final ParseResult parsed;
  private final Terminal terminal;
  private final Scanner scanner = new Scanner();

  Commands(ParseResult parsed, Terminal terminal) {
    this.parsed = parsed;
    this.terminal = terminal;
  }

  int verify() throws IOException {
    Format format = format(Format.TEXT, List.of(Format.values()));
    Project project = project();
    Report report = new Progress(terminal, this::filesRead).during(() -> scanner.verify(project));
    if (parsed.hasMatchedOption("--output")) {
      format.write(report, terminal.resolve(option("--output", "")));
      format = Format.TEXT;
    }
    format.write(report, terminal.out(), terminal.colour());
    return report.failing() == 0 ? Main.PASSED : Main.FAILED;
  }

  int baseline() throws IOException {
    Project project = project();
    Report report = new Progress(terminal, this::filesRead).during(() -> scanner.findAll(project));
    print(Wording.accepted(report, Baseline.write(project, report)));
    return Main.PASSED;
  }

  int fix() throws IOException {
    Fix fix =
        new Progress(terminal, () -> "Planning the repairs").during(() -> Fix.plan(project()));
    for (String line : parsed.hasMatchedOption("--dry-run") ? fix.preview() : fix.apply()) {
      print(line);
    }
    return Main.PASSED;
  }

  int check() throws IOException {
    boolean json = format(Format.JSON, List.of(Format.JSON, Format.TEXT)) == Format.JSON;
    KeyLimits limits =
        new SettingsLookup(Syntax.settings(parsed))
            .forFolder(terminal.folder())
            .settings()
            .limits();
    KeyReport report = new KeyReport(limits, json, terminal.out());
    for (String key : arguments()) {
      report.check(key);
    }
    if (arguments().isEmpty()) {
      report.checkLines(terminal.in());
    }
    if (report.checked() == 0) {
      throw new SettingsException("no key to check: give one, or one a line on standard input");
    }
    return report.malformed() == 0 ? Main.PASSED : Main.FAILED;
  }

  int generate() throws IOException {
    String count = option("--count", "1");
    if (!count.matches("0*[1-9]\\d{0,8}")) {
      throw new SettingsException("--count must be a whole number from 1, not '" + count + "'");
    }
    for (int left = Integer.parseInt(count); left > 0; left--) {
      print(IdempotencyKeys.generate());
    }
    return Main.PASSED;
  }

  int explain() throws IOException {
    terminal
        .out()
        .write(arguments().isEmpty() ? Manual.rules() : Manual.explain(arguments().get(0)));
    return Main.PASSED;
  }

  private String filesRead() {
    return "Checking: " + Wording.count(scanner.filesRead(), "file") + " read";
  }

  private Project project() throws IOException {
    List<Path> paths = new ArrayList<>();
    for (String typed : arguments().isEmpty() ? List.of(".") : arguments()) {
      Path path = terminal.resolve(typed);
      if (!Files.exists(path)) {
        throw new NoSuchFileException(typed);
      }
      paths.add(path);
    }
    return PathsProject.of(paths, terminal.folder(), Syntax.settings(parsed), encoding());
  }

  private Charset encoding() {
    String name = option("--encoding", "UTF-8");
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new SettingsException("--encoding must name a character set, not '" + name + "'");
    }
  }

  private Format format(Format usual, List<Format> allowed) {
    String name = option("--format", usual.name());
    for (Format format : allowed) {
      if (format.name().equalsIgnoreCase(name)) {
        return format;
      }
    }
    String names = allowed.toString().toLowerCase(Locale.ROOT);
    throw new SettingsException("--format must be one of " + names + ", not '" + name + "'");
  }

  private String option(String name, String otherwise) {
    return parsed.matchedOptionValue(name, otherwise);
  }

  private List<String> arguments() {
    return parsed.commandSpec().positionalParameters().get(0).stringValues();
  }

  private void print(String line) throws IOException {
    terminal.out().write(line + "\n");
  }
}
