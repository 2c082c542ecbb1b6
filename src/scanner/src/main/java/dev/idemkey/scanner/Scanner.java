package dev.idemkey.scanner;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Severity;
import dev.idemkey.scanner.fixture.FixtureChecker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Runs every rule on a project. One scanner serves the modules of one build, on any threads, and
 * analyses their production code once.
 */
public final class Scanner {
  /** Test data waits until the code analysis runs beside it, unless this many files queue up. */
  private static final int MOST_WAITING = 30_000;

  private final AtomicInteger filesRead = new AtomicInteger();
  private @Nullable CodeBase codeBase;

  /** Returns the findings that no baseline accepts. */
  public Report verify(Project project) {
    return Baseline.apply(project, findAll(project));
  }

  /** Returns every finding. */
  public Report findAll(Project project) {
    return new Run(project).report();
  }

  /** Returns the number of files read so far, for a display of progress. */
  public int filesRead() {
    return filesRead.get();
  }

  private final class Run {
    private final Project project;
    private final FixtureChecker checker = new FixtureChecker();
    private final List<ProjectFile> code = new ArrayList<>();
    private final Map<Path, ProjectFile> checkedCode = new HashMap<>();
    private final List<ProjectFile> waiting = new ArrayList<>();
    private final List<Report.Entry> entries = Collections.synchronizedList(new ArrayList<>());
    private final AtomicInteger keys = new AtomicInteger();
    private int files;

    Run(Project project) {
      this.project = project;
    }

    Report report() {
      Walker walker = new Walker(project, this::take);
      List<Report.Skipped> skipped = walker.walkChecked();
      CodeBase analysed = checkedCode.isEmpty() ? null : codeBase(walker);
      checkWaiting();
      if (analysed != null) {
        for (Finding finding : analysed.findings()) {
          ProjectFile file = checkedCode.get(finding.location().file());
          if (file != null) {
            add(finding, file);
          }
        }
        keys.addAndGet(analysed.keysIn(checkedCode));
      }
      return new Report(project.root(), entries, skipped, files, keys.get(), 0, 0);
    }

    private void take(ProjectFile file) {
      if (file.role() == Role.CODE) {
        code.add(file);
      }
      if (!file.checked()) {
        return;
      }
      files++;
      if (file.role() == Role.CODE) {
        checkedCode.put(file.path(), file);
      } else {
        waiting.add(file);
        if (waiting.size() == MOST_WAITING) {
          checkWaiting();
        }
      }
    }

    private CodeBase codeBase(Walker walker) {
      synchronized (Scanner.this) {
        if (codeBase == null || !codeBase.holds(code)) {
          walker.walkContext(false);
          codeBase = new CodeBase(code, filesRead);
        }
        return codeBase;
      }
    }

    private void checkWaiting() {
      Workers.forEach(waiting, this::check);
      waiting.clear();
    }

    private void check(ProjectFile file) {
      FixtureChecker.Result result =
          checker.check(file.path(), file.settings(), file.tree().encoding());
      for (Finding finding : result.findings()) {
        add(finding, file);
      }
      keys.addAndGet(result.keys());
      filesRead.incrementAndGet();
    }

    private void add(Finding finding, ProjectFile file) {
      if (finding.severity() != Severity.OFF) {
        String name = FileNames.relative(project.root(), file.path());
        entries.add(new Report.Entry(finding, name, file.settings().fails(finding.severity())));
      }
    }
  }
}
