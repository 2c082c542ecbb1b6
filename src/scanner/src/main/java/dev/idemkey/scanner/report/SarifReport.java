package dev.idemkey.scanner.report;

import static dev.idemkey.scanner.report.Json.object;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Location;
import dev.idemkey.core.Rule;
import dev.idemkey.core.Severity;
import dev.idemkey.scanner.FileNames;
import dev.idemkey.scanner.Layout;
import dev.idemkey.scanner.Report;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** SARIF 2.1.0 as GitHub takes it: one run, with files named from the root of the repository. */
final class SarifReport {
  private static final String SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";

  /** GitHub refuses a whole run that has more. */
  private static final int MOST_RESULTS = 25_000;

  private final Path repository;
  private final Fingerprints fingerprints = new Fingerprints();
  private final List<Rule> rules = new ArrayList<>();

  private SarifReport(Path repository) {
    this.repository = repository;
  }

  static void write(Report report, Writer out) throws IOException {
    Object run = new SarifReport(Layout.repositoryOf(report.root())).run(report);
    Json.writeDocument(object("$schema", SCHEMA, "version", "2.1.0", "runs", List.of(run)), out);
  }

  private Object run(Report report) {
    List<Report.Entry> entries = new ArrayList<>(report.entries());
    Map<String, Object> invocation = object("executionSuccessful", true);
    if (entries.size() > MOST_RESULTS) {
      String notice = "Only " + MOST_RESULTS + " of " + entries.size() + " findings are listed.";
      invocation.put("toolExecutionNotifications", List.of(object("message", text(notice))));
      entries.sort(Comparator.comparing(entry -> entry.finding().severity() != Severity.ERROR));
      entries = entries.subList(0, MOST_RESULTS);
    }
    List<Object> results = new ArrayList<>();
    for (Report.Entry entry : entries) {
      results.add(result(entry.finding()));
    }
    Map<String, Object> driver = object("name", "idemkey", "version", Manual.version());
    driver.put("rules", rules.stream().map(SarifReport::rule).toList());
    Map<String, Object> run = object("tool", object("driver", driver));
    run.put("invocations", List.of(invocation));
    run.put("columnKind", "utf16CodeUnits");
    run.put("results", results);
    return run;
  }

  private static Object rule(Rule rule) {
    String page = Manual.page(rule);
    Map<String, Object> json = object("id", rule.id());
    json.put("shortDescription", text(rule.summary()));
    json.put("fullDescription", text(rule.summary()));
    json.put("help", object("text", page, "markdown", page));
    return json;
  }

  private Object result(Finding finding) {
    if (!rules.contains(finding.rule())) {
      rules.add(finding.rule());
    }
    String file = FileNames.relative(repository, finding.location().file());
    Map<String, Object> result = object("ruleId", finding.rule().id());
    result.put("ruleIndex", rules.indexOf(finding.rule()));
    result.put("level", finding.severity().id());
    result.put("message", message(Wording.inFull(finding)));
    result.put("locations", List.of(location(finding.location())));
    result.put("partialFingerprints", object("idemkey/v1", fingerprints.next(file, finding)));
    List<Object> steps = new ArrayList<>();
    for (Finding.Note note : finding.notes()) {
      Map<String, Object> location = location(note.location());
      location.put("message", message(note.label()));
      steps.add(object("location", location));
    }
    if (!steps.isEmpty()) {
      result.put("codeFlows", List.of(object("threadFlows", List.of(object("locations", steps)))));
    }
    return result;
  }

  private Map<String, Object> location(Location at) {
    String uri = FileNames.asUri(FileNames.relative(repository, at.file()));
    Map<String, Object> region = object("startLine", at.line(), "startColumn", at.column());
    region.put("endLine", at.endLine());
    region.put("endColumn", at.endColumn());
    return object(
        "physicalLocation", object("artifactLocation", object("uri", uri), "region", region));
  }

  /** In SARIF's plain text, square brackets make a link and braces a placeholder. */
  private static Object message(String text) {
    return text(text.replace("[", "\\[").replace("]", "\\]").replace("{", "{{").replace("}", "}}"));
  }

  private static Object text(String text) {
    return object("text", text);
  }
}
