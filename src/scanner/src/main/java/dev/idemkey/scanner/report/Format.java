package dev.idemkey.scanner.report;

import dev.idemkey.scanner.Report;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The forms of a report. */
public enum Format {
  TEXT("idemkey.txt"),
  JSON("idemkey.json"),
  SARIF("idemkey.sarif"),
  GITLAB("gl-code-quality-report.json"),
  HTML("idemkey.html");

  private final String fileName;

  Format(String fileName) {
    this.fileName = fileName;
  }

  /** Returns the name that a Maven build gives the file. */
  public String fileName() {
    return fileName;
  }

  /** Writes the report to a file, in UTF-8, and makes the folders above it. */
  public void write(Report report, Path file) throws IOException {
    Path folder = file.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    try (Writer out =
        new BufferedWriter(
            new OutputStreamWriter(Files.newOutputStream(file), StandardCharsets.UTF_8))) {
      write(report, out, false);
    }
  }

  /** Writes the report. Only text has colour. */
  public void write(Report report, Writer out, boolean colour) throws IOException {
    switch (this) {
      case TEXT -> {
        for (TextReport.Line line : TextReport.lines(report, "idemkey explain ", colour)) {
          out.write(line.text() + "\n");
        }
      }
      case JSON -> JsonReport.write(report, out);
      case SARIF -> SarifReport.write(report, out);
      case GITLAB -> GitLabReport.write(report, out);
      case HTML -> HtmlReport.write(report, out);
    }
  }
}
