package dev.idemkey.scanner.report;

import static dev.idemkey.scanner.report.Json.object;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Severity;
import dev.idemkey.scanner.FileNames;
import dev.idemkey.scanner.Layout;
import dev.idemkey.scanner.Report;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** GitLab's Code Quality report, which names files from the root of the repository. */
final class GitLabReport {
  private GitLabReport() {}

  static void write(Report report, Writer out) throws IOException {
    Path repository = Layout.repositoryOf(report.root());
    Fingerprints fingerprints = new Fingerprints();
    List<Object> issues = new ArrayList<>();
    for (Report.Entry entry : report.entries()) {
      Finding finding = entry.finding();
      String file = FileNames.relative(repository, finding.location().file());
      Map<String, Object> issue = object("description", Wording.inFull(finding));
      issue.put("check_name", "idemkey/" + finding.rule().id());
      issue.put("fingerprint", fingerprints.next(file, finding));
      issue.put("severity", finding.severity() == Severity.ERROR ? "major" : "minor");
      issue.put(
          "location", object("path", file, "lines", object("begin", finding.location().line())));
      issues.add(issue);
    }
    Json.writeDocument(issues, out);
  }
}
