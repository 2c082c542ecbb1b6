package dev.idemkey.scanner.report;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Printable;
import dev.idemkey.core.Rule;
import dev.idemkey.core.Severity;
import dev.idemkey.scanner.Report;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The report for people, on a terminal or in a build log. */
public final class TextReport {
  private static final int MOST_LISTED = 10;
  private static final String BOLD = "1";
  private static final String RED = "1;31";
  private static final String YELLOW = "1;33";
  private static final String CYAN = "36";

  /** How a build log should take a line. */
  public enum Level {
    ERROR,
    WARNING,
    INFO
  }

  /** A line of the report, without its line end. */
  public record Line(Level level, String text) {}

  private final Report report;
  private final boolean colour;
  private final List<Line> lines = new ArrayList<>();

  private TextReport(Report report, boolean colour) {
    this.report = report;
    this.colour = colour;
  }

  /**
   * Returns the report.
   *
   * @param explain the command that prints a rule's page, up to the rule's name
   */
  public static List<Line> lines(Report report, String explain, boolean colour) {
    TextReport text = new TextReport(report, colour);
    text.findings();
    text.closing(explain);
    return text.lines;
  }

  private void findings() {
    Map<String, List<Integer>> shortKeys = new HashMap<>();
    for (Report.Entry entry : report.entries()) {
      if (isShortKeyInJavaTest(entry)) {
        shortKeys
            .computeIfAbsent(entry.file(), file -> new ArrayList<>())
            .add(entry.finding().location().line());
      }
    }
    for (Report.Entry entry : report.entries()) {
      if (!isShortKeyInJavaTest(entry)) {
        Level level = level(entry);
        lines.add(new Line(level, headline(entry, "")));
        excerpts(entry, level);
        lines.add(new Line(level, "   " + entry.finding().advice()));
      } else if (shortKeys.containsKey(entry.file())) {
        lines.add(new Line(level(entry), headline(entry, more(shortKeys.remove(entry.file())))));
      }
    }
  }

  /** Most Java tests have many, so they take one line a file. */
  private static boolean isShortKeyInJavaTest(Report.Entry entry) {
    Finding finding = entry.finding();
    return finding.rule() == Rule.TOO_SHORT
        && finding.severity() == Severity.WARNING
        && finding.notes().isEmpty()
        && entry.file().endsWith(".java");
  }

  private static String more(List<Integer> lineNumbers) {
    int more = lineNumbers.size() - 1;
    if (more == 0) {
      return "";
    }
    List<String> listed =
        lineNumbers.stream().skip(1).limit(MOST_LISTED).map(String::valueOf).toList();
    return "; "
        + more
        + (more == 1 ? " more on line " : " more on lines ")
        + String.join(", ", listed)
        + (more > MOST_LISTED ? ", ..." : "");
  }

  private String headline(Report.Entry entry, String more) {
    Finding finding = entry.finding();
    String place =
        Printable.text(entry.file())
            + ":"
            + finding.location().line()
            + ":"
            + finding.location().column();
    return paint(BOLD, place + ":")
        + " "
        + paint(tint(finding), finding.severity().id() + ":")
        + " "
        + finding.message()
        + more
        + " ["
        + finding.rule().id()
        + "]";
  }

  private void excerpts(Report.Entry entry, Level level) {
    String file = Printable.text(entry.file());
    String shown = "";
    for (Excerpt excerpt : Excerpt.of(entry.finding(), report.root())) {
      if (!excerpt.file().equals(file)) {
        file = excerpt.file();
        lines.add(new Line(level, "   in " + paint(BOLD, file + ":" + excerpt.line())));
      }
      String number = Integer.toString(excerpt.line());
      number = " ".repeat(Math.max(0, 5 - number.length())) + number;
      String source = number + " | " + excerpt.before() + excerpt.marked() + excerpt.after();
      if (!source.equals(shown)) {
        lines.add(new Line(level, source));
        shown = source;
      }
      String mark = (excerpt.primary() ? "^" : "-").repeat(Math.max(1, width(excerpt.marked())));
      String gutter = " ".repeat(number.length()) + " | " + " ".repeat(width(excerpt.before()));
      String tint = excerpt.primary() ? tint(entry.finding()) : CYAN;
      lines.add(new Line(level, gutter + paint(tint, mark + " " + excerpt.label())));
    }
  }

  private void closing(String explain) {
    Set<Rule> rules = EnumSet.noneOf(Rule.class);
    for (Report.Entry entry : report.entries()) {
      rules.add(entry.finding().rule());
    }
    for (Rule rule : rules) {
      info("See " + rule.page() + ", or run: " + explain + rule.id());
    }
    List<Report.Skipped> skipped = report.skipped();
    for (Report.Skipped one : skipped.subList(0, Math.min(skipped.size(), MOST_LISTED))) {
      info("Not read: " + Printable.text(one.file()) + " (" + one.reason() + ")");
    }
    if (skipped.size() > MOST_LISTED) {
      info("Not read: " + (skipped.size() - MOST_LISTED) + " more, which the JSON report lists");
    }
    if (report.stale() > 0) {
      lines.add(new Line(Level.WARNING, Wording.stale(report)));
    }
    info(Wording.summary(report));
  }

  private void info(String text) {
    lines.add(new Line(Level.INFO, text));
  }

  /** A finding that fails the build is an error in the log, so that a quiet build shows it. */
  private static Level level(Report.Entry entry) {
    return entry.fails() ? Level.ERROR : Level.WARNING;
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
  }

  private static String tint(Finding finding) {
    return finding.severity() == Severity.ERROR ? RED : YELLOW;
  }

  private String paint(String code, String text) {
    return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
