package dev.idemkey.scanner.report;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Printable;
import dev.idemkey.core.Rule;
import dev.idemkey.core.Severity;
import dev.idemkey.scanner.FileNames;
import dev.idemkey.scanner.Layout;
import dev.idemkey.scanner.Report;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One page that needs no other file and runs no script. */
final class HtmlReport {
  private final Report report;
  private final Writer out;

  private HtmlReport(Report report, Writer out) {
    this.report = report;
    this.out = out;
  }

  static void write(Report report, Writer out) throws IOException {
    new HtmlReport(report, out).page();
  }

  private void page() throws IOException {
    Map<Rule, List<Report.Entry>> byRule = new EnumMap<>(Rule.class);
    Map<String, List<Report.Entry>> byModule = new TreeMap<>();
    Map<Path, String> modules = new HashMap<>();
    for (Report.Entry entry : report.entries()) {
      Path folder = entry.finding().location().file().getParent();
      String module = modules.computeIfAbsent(folder, this::moduleName);
      byRule.computeIfAbsent(entry.finding().rule(), rule -> new ArrayList<>()).add(entry);
      byModule.computeIfAbsent(module, name -> new ArrayList<>()).add(entry);
    }
    out.write(Manual.resource("head.html"));
    String verdict = report.failing() == 0 ? "passed" : "failed";
    line("<h1>idemkey <span class='" + verdict + "'>" + verdict + "</span></h1>");
    line("<p>" + Wording.summary(report) + "</p>");
    if (report.stale() > 0) {
      line("<p>" + Wording.stale(report) + "</p>");
    }
    if (!report.entries().isEmpty()) {
      counts(byRule, byModule);
    }
    for (Map.Entry<Rule, List<Report.Entry>> group : byRule.entrySet()) {
      rule(group.getKey(), group.getValue());
    }
    if (!report.skipped().isEmpty()) {
      line("<h2>Not read</h2>");
    }
    for (Report.Skipped one : report.skipped()) {
      line("<p><code>" + escape(one.file()) + "</code>: " + escape(one.reason()) + "</p>");
    }
    line("</body></html>");
  }

  private String moduleName(Path folder) {
    Path module = Layout.moduleOf(folder);
    return module == null || report.root().startsWith(module)
        ? "(root)"
        : FileNames.relative(report.root(), module);
  }

  private void counts(
      Map<Rule, List<Report.Entry>> byRule, Map<String, List<Report.Entry>> byModule)
      throws IOException {
    line("<div class='counts'><table><tr><th>Rule<th>Errors<th>Warnings");
    for (Map.Entry<Rule, List<Report.Entry>> group : byRule.entrySet()) {
      String id = group.getKey().id();
      row("<a href='#" + id + "'>" + id + "</a>", group.getValue());
    }
    line("</table><table><tr><th>Module<th>Errors<th>Warnings");
    for (Map.Entry<String, List<Report.Entry>> group : byModule.entrySet()) {
      row(escape(group.getKey()), group.getValue());
    }
    line("</table></div>");
  }

  private void row(String html, List<Report.Entry> entries) throws IOException {
    long errors = entries.stream().filter(e -> e.finding().severity() == Severity.ERROR).count();
    line("<tr><td>" + html + "<td>" + errors + "<td>" + (entries.size() - errors));
  }

  private void rule(Rule rule, List<Report.Entry> entries) throws IOException {
    line("<h2 id='" + rule.id() + "'>" + rule.id() + "</h2>");
    line("<details><summary>" + escape(rule.summary()) + "</summary><pre class='page'>");
    for (String text : Manual.page(rule).lines().toList()) {
      line(escape(text));
    }
    line("</pre></details>");
    for (Report.Entry entry : entries) {
      Finding finding = entry.finding();
      String severity = finding.severity().id();
      String place =
          entry.file() + ":" + finding.location().line() + ":" + finding.location().column();
      line("<article class='" + severity + "'>");
      line("<header><b>" + severity + "</b> <code>" + escape(place) + "</code></header>");
      line("<p>" + escape(finding.message()) + "</p>");
      excerpts(entry);
      line("<p class='advice'>" + escape(finding.advice()) + "</p></article>");
    }
  }

  private void excerpts(Report.Entry entry) throws IOException {
    String file = Printable.text(entry.file());
    for (Excerpt excerpt : Excerpt.of(entry.finding(), report.root())) {
      if (!excerpt.file().equals(file)) {
        file = excerpt.file();
        line("<p>in <code>" + escape(file) + "</code></p>");
      }
      out.write("<pre" + (excerpt.primary() ? " class='primary'>" : ">"));
      out.write("<span class='line'>" + excerpt.line() + "</span>" + escape(excerpt.before()));
      out.write("<mark>" + escape(excerpt.marked()) + "</mark>" + escape(excerpt.after()));
      line(" <em>" + escape(excerpt.label()) + "</em></pre>");
    }
  }

  private void line(String html) throws IOException {
    out.write(html);
    out.write('\n');
  }

  /** For the content of an element: no attribute holds users' text. */
  private static String escape(String text) {
    return Printable.text(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
