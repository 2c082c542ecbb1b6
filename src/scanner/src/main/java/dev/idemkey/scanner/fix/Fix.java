package dev.idemkey.scanner.fix;

import static dev.idemkey.scanner.report.Wording.count;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Location;
import dev.idemkey.core.Printable;
import dev.idemkey.scanner.CodeBase;
import dev.idemkey.scanner.CodeFile;
import dev.idemkey.scanner.FileNames;
import dev.idemkey.scanner.Project;
import dev.idemkey.scanner.ProjectFile;
import dev.idemkey.scanner.Role;
import dev.idemkey.scanner.SafeFiles;
import dev.idemkey.scanner.Walker;
import dev.idemkey.scanner.fixture.FixtureRepair;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/** The repair of a project's test data and production code: planned whole, then written. */
public final class Fix {
  private static final Pattern SAVED_OUTPUT =
      Pattern.compile(
          "(?i).*(\\.(log|out|sarif|diff|patch)|(idemkey|report|findings).*\\.(json|html|txt))");

  private final Project project;
  private final Map<Path, byte[]> contents = new LinkedHashMap<>();
  private final List<String> diff = new ArrayList<>();
  private final List<String> repaired = new ArrayList<>();
  private final List<String> left = new ArrayList<>();

  private Fix(Project project) {
    this.project = project;
  }

  /** Plans the repair, and writes nothing. */
  public static Fix plan(Project project) throws IOException {
    List<ProjectFile> files = new ArrayList<>();
    Walker walker = new Walker(project, files::add);
    walker.walkChecked();
    walker.walkContext(true);
    files.sort(Comparator.comparing(ProjectFile::path));
    Fix fix = new Fix(project);
    fix.planTestData(files);
    fix.planCode(files.stream().filter(file -> file.role() == Role.CODE).toList());
    return fix;
  }

  /** Returns the diff, and what would stay. */
  public List<String> preview() {
    return withEnding(diff, "Would repair ");
  }

  /** Writes each file, and returns what changed and what stays. */
  public List<String> apply() throws IOException {
    // One file that cannot be replaced must not leave a stub and its assertion out of step.
    for (Path file : contents.keySet()) {
      SafeFiles.checkReplaceable(file);
    }
    for (Map.Entry<Path, byte[]> file : contents.entrySet()) {
      SafeFiles.write(file.getKey(), file.getValue());
    }
    return withEnding(repaired, "Repaired ");
  }

  private List<String> withEnding(List<String> start, String verb) {
    List<String> lines = new ArrayList<>(start);
    lines.addAll(left);
    lines.add(
        verb
            + count(repaired.size(), "key")
            + " in "
            + count(contents.size(), "file")
            + (left.isEmpty()
                ? "."
                : "; " + left.size() + " left to mend by hand or to baseline."));
    return lines;
  }

  private void planTestData(List<ProjectFile> files) throws IOException {
    List<FixtureRepair.Input> testData = new ArrayList<>();
    List<Path> others = new ArrayList<>();
    for (ProjectFile file : files) {
      if (file.role() == Role.TEST_DATA && file.checked() && liesInProject(file)) {
        testData.add(new FixtureRepair.Input(file.path(), file.settings(), file.tree().encoding()));
      } else if (file.role() != Role.OUTSIDE || !isSavedOutput(file.path())) {
        others.add(file.path());
      }
    }
    FixtureRepair.Plan plan = FixtureRepair.plan(testData, others);
    for (FixtureRepair.Change change : plan.changes()) {
      contents.put(change.file(), change.content());
      diff.addAll(Diff.ofKeys(name(change.file()), change.replacements()));
      for (FixtureRepair.Replacement key : change.replacements()) {
        repaired.add(at(key.location()) + key.oldKey() + " is now " + key.newKey());
      }
    }
    for (FixtureRepair.LeftAlone key : plan.leftAlone()) {
      left.add(at(key.location()) + "left " + key.key() + ": " + key.reason());
    }
  }

  /** A log or report quotes each malformed key, and no test reads it, so it holds none back. */
  private static boolean isSavedOutput(Path file) {
    return SAVED_OUTPUT.matcher(String.valueOf(file.getFileName())).matches();
  }

  private void planCode(List<ProjectFile> code) throws IOException {
    if (code.stream().noneMatch(ProjectFile::checked)) {
      return;
    }
    CodeRepair repair = new CodeRepair(new CodeBase(code, new AtomicInteger()));
    Map<Path, String> refused = new LinkedHashMap<>();
    for (CodeFile edited : repair.edited()) {
      byte[] content = edited.encoded();
      if (!liesInProject(edited.file())) {
        refused.put(edited.path(), "the file lies outside the project");
      } else if (content == null) {
        refused.put(edited.path(), "the file is not valid " + edited.file().tree().encoding());
      } else {
        contents.put(edited.path(), content);
        diff.addAll(Diff.ofCode(name(edited.path()), edited.savedText(), edited.text()));
      }
    }
    for (Finding finding : repair.repaired()) {
      String refusal = refused.get(finding.location().file());
      if (refusal == null) {
        repaired.add(at(finding.location()) + "repaired " + finding.rule().id());
      } else {
        leave(finding, refusal);
      }
    }
    for (Finding finding : repair.left()) {
      leave(finding, "no repair is certain. " + finding.advice());
    }
  }

  private void leave(Finding finding, String reason) {
    left.add(at(finding.location()) + "left " + finding.rule().id() + ": " + reason);
  }

  /** A source root may be a link, or be declared as a folder elsewhere. */
  private boolean liesInProject(ProjectFile file) throws IOException {
    Path start = file.tree().start();
    if (start.equals(file.path()) && Files.isSymbolicLink(start)) {
      return false;
    }
    Path real = start.toRealPath();
    return real.startsWith(project.root().toRealPath())
        || real.startsWith(file.tree().module().toRealPath());
  }

  private String at(Location location) {
    return name(location.file()) + ":" + location.line() + ":" + location.column() + ": ";
  }

  private String name(Path file) {
    return Printable.text(FileNames.relative(project.root(), file));
  }
}
