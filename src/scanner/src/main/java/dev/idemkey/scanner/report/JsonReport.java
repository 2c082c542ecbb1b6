package dev.idemkey.scanner.report;

import static dev.idemkey.scanner.report.Json.object;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Location;
import dev.idemkey.core.Severity;
import dev.idemkey.scanner.FileNames;
import dev.idemkey.scanner.Report;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The report for scripts. */
final class JsonReport {
  private JsonReport() {}

  static void write(Report report, Writer out) throws IOException {
    List<Object> findings = new ArrayList<>();
    for (Report.Entry entry : report.entries()) {
      findings.add(finding(entry, report));
    }
    List<Object> skipped = new ArrayList<>();
    for (Report.Skipped one : report.skipped()) {
      skipped.add(object("file", one.file(), "reason", one.reason()));
    }
    Map<String, Object> summary = object("files", report.files(), "keys", report.keys());
    summary.put("errors", report.count(Severity.ERROR));
    summary.put("warnings", report.count(Severity.WARNING));
    summary.put("baselined", report.baselined());
    summary.put("stale", report.stale());
    summary.put("passed", report.failing() == 0);
    Json.writeDocument(object("findings", findings, "skipped", skipped, "summary", summary), out);
  }

  private static Object finding(Report.Entry entry, Report report) {
    Finding finding = entry.finding();
    Map<String, Object> json =
        object("rule", finding.rule().id(), "severity", finding.severity().id());
    json.putAll(place(entry.file(), finding.location()));
    json.put("message", finding.message());
    json.put("advice", finding.advice());
    json.put("page", finding.rule().page());
    List<Object> notes = new ArrayList<>();
    for (Finding.Note note : finding.notes()) {
      Map<String, Object> place =
          place(FileNames.relative(report.root(), note.location().file()), note.location());
      place.put("label", note.label());
      notes.add(place);
    }
    if (!notes.isEmpty()) {
      json.put("notes", notes);
    }
    return json;
  }

  private static Map<String, Object> place(String file, Location at) {
    Map<String, Object> place = object("file", file, "line", at.line(), "column", at.column());
    place.put("endLine", at.endLine());
    place.put("endColumn", at.endColumn());
    return place;
  }
}
