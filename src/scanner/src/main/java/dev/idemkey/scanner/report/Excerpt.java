package dev.idemkey.scanner.report;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Location;
import dev.idemkey.core.Printable;
import dev.idemkey.scanner.FileNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One labelled stretch of a line of production code, split for display and safe to print.
 *
 * @param primary whether the finding itself points here
 */
record Excerpt(
    String file,
    int line,
    String before,
    String marked,
    String after,
    String label,
    boolean primary) {
  /** Generated code has lines of any length. */
  private static final int WIDEST_PART = 120;

  /** Returns a finding's notes, those in its own file first, and each file's from top to bottom. */
  static List<Excerpt> of(Finding finding, Path root) {
    List<Path> files = new ArrayList<>(List.of(finding.location().file()));
    finding.notes().forEach(note -> files.add(note.location().file()));
    return finding.notes().stream()
        .sorted(
            Comparator.<Finding.Note>comparingInt(note -> files.indexOf(note.location().file()))
                .thenComparingInt(note -> note.location().line()))
        .map(note -> of(note, finding.location(), root))
        .toList();
  }

  private static Excerpt of(Finding.Note note, Location primary, Path root) {
    Location at = note.location();
    String line = note.sourceLine().stripTrailing();
    int start = Math.min(at.column() - 1, line.length());
    int end = at.endLine() > at.line() ? line.length() : at.endColumn() - 1;
    end = Math.max(start, Math.min(end, line.length()));
    int from = Math.max(0, start - WIDEST_PART);
    end = Math.min(end, start + WIDEST_PART);
    int to = Math.min(line.length(), end + WIDEST_PART);
    return new Excerpt(
        Printable.text(FileNames.relative(root, at.file())),
        at.line(),
        (from > 0 ? "..." : "") + shown(line.substring(from, start)),
        shown(line.substring(start, end)),
        shown(line.substring(end, to)) + (to < line.length() ? "..." : ""),
        note.label(),
        at.file().equals(primary.file())
            && at.line() == primary.line()
            && at.column() == primary.column());
  }

  private static String shown(String source) {
    return Printable.text(source.replace("\t", "    "));
  }
}
