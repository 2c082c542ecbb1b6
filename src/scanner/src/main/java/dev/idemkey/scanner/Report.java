package dev.idemkey.scanner;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The outcome of a run, in an order that no thread or file system has a say in.
 *
 * @param root the folder that files are named from
 * @param baselined the number of findings that a baseline accepts, which are left out
 * @param stale the number of findings that a baseline accepts and that are gone
 */
public record Report(
    Path root,
    List<Entry> entries,
    List<Skipped> skipped,
    int files,
    int keys,
    int baselined,
    int stale) {

  /**
   * A finding.
   *
   * @param file its file's name from the root
   * @param fails whether it fails the build, by the settings of that file
   */
  public record Entry(Finding finding, String file, boolean fails) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      int byFile = file.compareTo(other.file);
      return byFile != 0 ? byFile : Finding.ORDER.compare(finding, other.finding);
    }
  }

  /** Something that was not read, such as a link. */
  public record Skipped(String file, String reason) {}

  /** Sorts what it is given. */
  public Report {
    entries = entries.stream().sorted().toList();
    skipped = skipped.stream().sorted(Comparator.comparing(Skipped::file)).toList();
  }

  /** Returns one report of the runs on several modules that share this root. */
  public Report plus(Report other) {
    return new Report(
        root,
        both(entries, other.entries),
        both(skipped, other.skipped),
        files + other.files,
        keys + other.keys,
        baselined + other.baselined,
        stale + other.stale);
  }

  /** Returns the number of findings that fail the build. */
  public int failing() {
    return (int) entries.stream().filter(Entry::fails).count();
  }

  /** Returns the number of findings of a severity. */
  public int count(Severity severity) {
    return (int) entries.stream().filter(entry -> entry.finding.severity() == severity).count();
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }
}
