package dev.idemkey.scanner;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Location;
import dev.idemkey.flow.FlowAnalysis;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** All the production code of a project, read once and analysed in the background. */
public final class CodeBase {
  private final Map<Path, ProjectFile> files = new HashMap<>();
  private final List<CodeFile> sources = Collections.synchronizedList(new ArrayList<>());
  private final List<Finding> unreadable = Collections.synchronizedList(new ArrayList<>());
  private final CompletableFuture<FlowAnalysis.Result> analysis;

  /** Reads the files on every core, counting each, and starts the analysis. */
  public CodeBase(List<ProjectFile> code, AtomicInteger filesRead) {
    for (ProjectFile file : code) {
      files.put(file.path(), file);
    }
    Workers.forEach(
        code,
        file -> {
          read(file);
          filesRead.incrementAndGet();
        });
    sources.sort(Comparator.comparing(CodeFile::path));
    analysis = Workers.start(() -> FlowAnalysis.run(sources()));
  }

  /** Returns the files that could be read, in the order of their paths. */
  public List<CodeFile> sources() {
    return List.copyOf(sources);
  }

  /** Waits for the analysis, and returns the findings in every file. */
  public List<Finding> findings() {
    List<Finding> findings = new ArrayList<>(Workers.await(analysis).findings());
    findings.addAll(unreadable);
    return findings;
  }

  /** Waits for the analysis, and returns the number of places at which these files send a key. */
  int keysIn(Map<Path, ProjectFile> some) {
    return (int)
        Workers.await(analysis).keys().stream().filter(key -> some.containsKey(key.file())).count();
  }

  /** Returns whether each of these files is part of it, with the same size and settings. */
  boolean holds(List<ProjectFile> code) {
    for (ProjectFile file : code) {
      ProjectFile known = files.get(file.path());
      if (known == null
          || known.size() != file.size()
          || !known.tree().overrides().equals(file.tree().overrides())) {
        return false;
      }
    }
    return true;
  }

  private void read(ProjectFile file) {
    try {
      sources.add(CodeFile.read(file));
    } catch (NoSuchFileException vanished) {
      // It went after the walk, so there is nothing left to check.
    } catch (IOException e) {
      unreadable.add(
          Finding.unreadable(Location.startOf(file.path()), Failures.cause(e), file.settings()));
    }
  }
}
