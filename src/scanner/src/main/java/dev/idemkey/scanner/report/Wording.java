package dev.idemkey.scanner.report;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Printable;
import dev.idemkey.core.Severity;
import dev.idemkey.scanner.FileNames;
import dev.idemkey.scanner.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The sentences that several reports share. */
public final class Wording {
  private Wording() {}

  /** Returns a count with its noun: "1 file", "2 files". */
  public static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Returns what is wrong, what it costs and what to do. */
  public static String inFull(Finding finding) {
    return finding.message() + ". " + finding.advice();
  }

  /** Returns what {@code baseline} says when it has written these files. */
  public static String accepted(Report report, List<Path> written) {
    return "Accepted "
        + count(report.entries().size(), "finding")
        + " in "
        + written.stream()
            .map(file -> Printable.text(FileNames.relative(report.root(), file)))
            .collect(Collectors.joining(", "))
        + ". Commit it with the code.";
  }

  /** Returns the closing line, which shows a scan that saw nothing. */
  static String summary(Report report) {
    return "Checked "
        + count(report.files(), "file")
        + " and "
        + count(report.keys(), "key")
        + ": "
        + count(report.count(Severity.ERROR), "error")
        + ", "
        + count(report.count(Severity.WARNING), "warning")
        + (report.baselined() == 0 ? "" : ", " + report.baselined() + " in the baseline")
        + ".";
  }

  static String stale(Report report) {
    return report.stale()
        + (report.stale() == 1 ? " baseline entry is" : " baseline entries are")
        + " stale. Run baseline again to drop what has been mended.";
  }
}
