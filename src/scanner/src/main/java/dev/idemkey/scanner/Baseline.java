package dev.idemkey.scanner;

import dev.idemkey.scanner.BaselineFile.Identity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The findings that a team has accepted. The nearest {@code idemkey-baseline.txt} above a file
 * holds that file's.
 */
public final class Baseline {
  private final Project project;
  private final Map<Path, Optional<Path>> nearest = new HashMap<>();

  /** Counts by identity, for each folder that holds a baseline. */
  private final Map<Path, Map<Identity, Integer>> accepted = new TreeMap<>();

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
      Path file = folder.resolve(BaselineFile.NAME);
      BaselineFile.write(file, baseline.counts(folder));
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
    Predicate<Path> covered = project.coverage();
    int removed = 0;
    for (Path folder : accepted.keySet()) {
      var entries = counts(folder).entrySet().iterator();
      while (entries.hasNext()) {
        Map.Entry<Identity, Integer> entry = entries.next();
        if (entry.getValue() == 0
            || covered.test(FileNames.resolve(folder, entry.getKey().file()))) {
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
      Path file = folder.resolve(BaselineFile.NAME);
      if (Files.isRegularFile(file)) {
        accepted.put(folder, BaselineFile.read(file));
        found = Optional.of(folder);
      } else {
        found = Optional.ofNullable(load(folder.getParent()));
      }
      nearest.put(folder, found);
    }
    return found.orElse(null);
  }
}
