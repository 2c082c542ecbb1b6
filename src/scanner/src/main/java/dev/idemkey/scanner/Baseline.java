package dev.idemkey.scanner;

import dev.idemkey.core.Printable;
import dev.idemkey.core.SensitiveData;
import dev.idemkey.core.SettingsException;
import dev.idemkey.scanner.text.Decoding;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The findings that a team has accepted. The nearest {@code idemkey-baseline.txt} above a file
 * holds that file's, each as its name, rule and subject, with a count and without a line number.
 */
public final class Baseline {
  /** The name of a baseline file. */
  public static final String FILE_NAME = "idemkey-baseline.txt";

  private static final String VERSION = "idemkey baseline 1";
  private static final String LEGEND =
      "# Findings that verify accepts: file | rule | count | subject. Written by `baseline`.";
  private static final String SEPARATOR = " | ";

  private final Project project;
  private final Map<Path, Optional<Path>> nearest = new HashMap<>();

  /** Counts by identity, for each folder that holds a baseline. */
  private final Map<Path, Map<Identity, Integer>> accepted = new TreeMap<>();

  private record Identity(String file, String rule, String subject)
      implements Comparable<Identity> {
    static Identity of(Report.Entry entry, Path folder) {
      return new Identity(
          cell(FileNames.relative(folder, entry.finding().location().file())),
          entry.finding().rule().id(),
          cell(SensitiveData.mask(entry.finding().subject())));
    }

    /** Editors trim lines, so a cell neither starts nor ends with a blank. */
    private static String cell(String text) {
      String cell = Printable.text(text).replace("|", "\\u007c");
      return cell.equals(cell.strip()) && !cell.startsWith("#") ? cell : '"' + cell + '"';
    }

    @Override
    public int compareTo(Identity other) {
      return (file + '\n' + rule + '\n' + subject)
          .compareTo(other.file + '\n' + other.rule + '\n' + other.subject);
    }
  }

  private Baseline(Project project) {
    this.project = project;
    load(project.root());
    for (SourceTree tree : project.checked()) {
      load(tree.start());
    }
  }

  /** Returns the report without the findings that a baseline accepts. */
  public static Report apply(Project project, Report report) {
    Baseline baseline = new Baseline(project);
    List<Report.Entry> fresh = new ArrayList<>();
    for (Report.Entry entry : report.entries()) {
      if (!baseline.take(entry)) {
        fresh.add(entry);
      }
    }
    return new Report(
        report.root(),
        fresh,
        report.skipped(),
        report.files(),
        report.keys(),
        report.entries().size() - fresh.size(),
        baseline.removeCovered());
  }

  /**
   * Accepts a report's findings, in the root's baseline or in a nearer one. The entries of files
   * that the run did not cover stay.
   *
   * @return the files written
   */
  public static List<Path> write(Project project, Report report) throws IOException {
    Baseline baseline = new Baseline(project);
    List<Path> homes = new ArrayList<>();
    for (Report.Entry entry : report.entries()) {
      Path home = baseline.load(entry.finding().location().file().getParent());
      homes.add(home != null && home.startsWith(project.root()) ? home : null);
    }
    baseline.accepted.keySet().removeIf(folder -> !folder.startsWith(project.root()));
    baseline.removeCovered();
    if (baseline.accepted.isEmpty() || homes.contains(null)) {
      baseline.accepted.putIfAbsent(project.root(), new TreeMap<>());
    }
    for (int i = 0; i < homes.size(); i++) {
      Path home = Objects.requireNonNullElse(homes.get(i), project.root());
      baseline.counts(home).merge(Identity.of(report.entries().get(i), home), 1, Integer::sum);
    }
    List<Path> written = new ArrayList<>();
    for (Path folder : baseline.accepted.keySet()) {
      Path file = folder.resolve(FILE_NAME);
      SafeFiles.write(file, text(baseline.counts(folder)).getBytes(StandardCharsets.UTF_8));
      written.add(file);
    }
    return written;
  }

  /** Uses up one acceptance of this finding, if there is one left. */
  private boolean take(Report.Entry entry) {
    Path folder = load(entry.finding().location().file().getParent());
    if (folder == null && accepted.containsKey(project.root())) {
      folder = project.root(); // A module may lie beside the reactor's root.
    }
    if (folder == null) {
      return false;
    }
    Identity identity = Identity.of(entry, folder);
    int left = counts(folder).getOrDefault(identity, 0);
    if (left > 0) {
      counts(folder).put(identity, left - 1);
    }
    return left > 0;
  }

  /** Drops the entries of the files that this run covers, and returns the sum of their counts. */
  private int removeCovered() {
    int removed = 0;
    for (Path folder : accepted.keySet()) {
      var entries = counts(folder).entrySet().iterator();
      while (entries.hasNext()) {
        Map.Entry<Identity, Integer> entry = entries.next();
        if (entry.getValue() == 0
            || project.covers(FileNames.resolve(folder, entry.getKey().file))) {
          removed += entry.getValue();
          entries.remove();
        }
      }
    }
    return removed;
  }

  private Map<Identity, Integer> counts(Path folder) {
    return Objects.requireNonNull(accepted.get(folder));
  }

  /** Reads the nearest baseline from this folder up, and returns its folder. */
  private @Nullable Path load(@Nullable Path folder) {
    if (folder == null) {
      return null;
    }
    Optional<Path> found = nearest.get(folder);
    if (found == null) {
      Path file = folder.resolve(FILE_NAME);
      if (Files.isRegularFile(file)) {
        accepted.put(folder, read(file));
        found = Optional.of(folder);
      } else {
        found = Optional.ofNullable(load(folder.getParent()));
      }
      nearest.put(folder, found);
    }
    return found.orElse(null);
  }

  private static Map<Identity, Integer> read(Path file) {
    List<String> lines;
    try {
      lines = Decoding.text(Files.readAllBytes(file), StandardCharsets.UTF_8).lines().toList();
    } catch (IOException e) {
      throw new SettingsException(file + " cannot be read: " + Failures.cause(e));
    }
    Map<Identity, Integer> counts = new TreeMap<>();
    boolean versioned = false;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip();
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      if (!versioned) {
        if (!line.equals(VERSION)) {
          throw broken(file, i + 1, "'" + VERSION + "', the format that this release reads");
        }
        versioned = true;
      } else {
        String[] cells = line.split("\\|", -1);
        if (cells.length != 4 || !cells[2].strip().matches("\\d{1,8}")) {
          throw broken(file, i + 1, "'file | rule | count | subject'");
        }
        Identity identity = new Identity(cells[0].strip(), cells[1].strip(), cells[3].strip());
        counts.merge(identity, Integer.parseInt(cells[2].strip()), Integer::sum);
      }
    }
    return counts;
  }

  private static SettingsException broken(Path file, int line, String expected) {
    return new SettingsException(
        file + ":" + line + ": expected " + expected + "; mend it, or delete it and run baseline");
  }

  private static String text(Map<Identity, Integer> counts) {
    StringBuilder text = new StringBuilder(VERSION + "\n" + LEGEND + "\n");
    counts.forEach(
        (identity, count) ->
            text.append(
                    String.join(
                            SEPARATOR,
                            identity.file,
                            identity.rule,
                            count.toString(),
                            identity.subject)
                        .stripTrailing())
                .append('\n'));
    return text.toString();
  }
}
