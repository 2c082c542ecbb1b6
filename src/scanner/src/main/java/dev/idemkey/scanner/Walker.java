package dev.idemkey.scanner;

import dev.idemkey.core.Setting;
import dev.idemkey.core.Settings;
import dev.idemkey.core.SettingsLookup;
import dev.idemkey.scanner.fixture.FixtureChecker;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Finds a project's files, each once. It follows no link but one at the start of a tree. */
public final class Walker {
  private final Project project;
  private final Consumer<ProjectFile> found;
  private final Set<Path> starts = new HashSet<>();
  private final Set<Path> walked = new HashSet<>();
  private final Map<Map<String, String>, SettingsLookup> lookups = new HashMap<>();
  private final Map<Settings, Filter> filters = new HashMap<>();
  private final List<Report.Skipped> skipped = new ArrayList<>();

  private record Filter(Globs includes, Globs excludes) {}

  /** What holds for all the files of one folder. */
  private record Place(Role role, Settings settings, Filter filter, List<Path> globStarts) {}

  /** Takes what to do with each regular file. */
  public Walker(Project project, Consumer<ProjectFile> found) {
    this.project = project;
    this.found = found;
    for (List<SourceTree> trees : List.of(project.checked(), project.context())) {
      for (SourceTree tree : trees) {
        starts.add(tree.start());
      }
    }
  }

  /** Walks the trees that are reported on, and returns what it could not read in them. */
  public List<Report.Skipped> walkChecked() {
    for (SourceTree tree : project.checked()) {
      new Walk(tree, true, true).start();
    }
    return List.copyOf(skipped);
  }

  /** Walks the other trees, with or without their test data. */
  public void walkContext(boolean withTestData) {
    for (SourceTree tree : project.context()) {
      new Walk(tree, false, withTestData).start();
    }
  }

  private final class Walk {
    private final SourceTree tree;
    private final boolean checked;
    private final boolean withTestData;
    private final SettingsLookup lookup;

    Walk(SourceTree tree, boolean checked, boolean withTestData) {
      this.tree = tree;
      this.checked = checked;
      this.withTestData = withTestData;
      this.lookup = lookups.computeIfAbsent(tree.overrides(), SettingsLookup::new);
    }

    void start() {
      Path start = tree.start();
      if (!walked.add(start)) {
        return;
      }
      if (Files.isDirectory(start)) {
        enter(start, tree.role());
      } else {
        visit(start, placeOf(Objects.requireNonNull(start.getParent()), tree.role()));
      }
    }

    private void enter(Path folder, Role role) {
      if (role == Role.SKIPPED || (role == Role.TEST_DATA && !withTestData)) {
        return;
      }
      Place place = placeOf(folder, role);
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
        for (Path entry : entries) {
          if (!starts.contains(entry) && !project.skipped().contains(entry)) {
            visit(entry, place, LinkOption.NOFOLLOW_LINKS);
          }
        }
      } catch (IOException e) {
        failed(folder, place, e);
      } catch (DirectoryIteratorException e) {
        failed(folder, place, Objects.requireNonNull(e.getCause()));
      }
    }

    private void visit(Path path, Place place, LinkOption... options) {
      BasicFileAttributes attributes;
      try {
        attributes = Files.readAttributes(path, BasicFileAttributes.class, options);
      } catch (IOException e) {
        failed(path, place, e);
        return;
      }
      if (attributes.isRegularFile()) {
        if (isOurs(path)) {
          return;
        }
        Role role = roleOfFile(path, place);
        boolean reported = (role == Role.CODE || role == Role.TEST_DATA) && isChecked(path, place);
        found.accept(
            new ProjectFile(path, attributes.size(), role, reported, place.settings, tree));
      } else if (attributes.isDirectory()) {
        enter(path, roleOfFolder(path, place));
      } else if (!EnumSet.of(Role.OUTSIDE, Role.SKIPPED).contains(roleOfFolder(path, place))) {
        skip(path, place, attributes.isSymbolicLink() ? "a link" : "not a regular file");
      }
    }

    private Role roleOfFolder(Path folder, Place parent) {
      Role role = Layout.roleOf(folder, parent.role);
      boolean undeclared = role == Role.CODE && parent.role != role && project.codeIsDeclared();
      return undeclared ? Role.UNCHECKED : role;
    }

    private Role roleOfFile(Path file, Place place) {
      boolean included = place.filter.includes.match(file, place.globStarts);
      if (!included
          && (place.role == Role.CODE || place.role == Role.AS_IT_LOOKS)
          && file.toString().endsWith(".java")) {
        return place.settings.code() ? Role.CODE : Role.UNCHECKED;
      }
      boolean testData = included || place.role == Role.TEST_DATA || place.role == Role.AS_IT_LOOKS;
      if (testData && FixtureChecker.reads(file)) {
        return Role.TEST_DATA;
      }
      return place.role == Role.OUTSIDE ? Role.OUTSIDE : Role.UNCHECKED;
    }

    private Place placeOf(Path folder, Role role) {
      SettingsLookup.Found nearest = lookup.forFolder(folder);
      Settings settings = nearest.settings();
      Filter filter = filters.get(settings);
      if (filter == null) {
        filter =
            new Filter(
                new Globs(settings, Setting.INCLUDES), new Globs(settings, Setting.EXCLUDES));
        filters.put(settings, filter);
      }
      Set<Path> globStarts = new HashSet<>(List.of(project.root(), tree.module()));
      globStarts.add(Objects.requireNonNullElse(nearest.folder(), project.root()));
      return new Place(role, settings, filter, List.copyOf(globStarts));
    }

    private boolean isChecked(Path path, Place place) {
      return checked && !place.filter.excludes.match(path, place.globStarts);
    }

    private void failed(Path path, Place place, IOException failure) {
      if (!(failure instanceof NoSuchFileException)) {
        skip(path, place, Failures.cause(failure));
      }
    }

    private void skip(Path path, Place place, String reason) {
      if (isChecked(path, place)) {
        skipped.add(new Report.Skipped(FileNames.relative(project.root(), path), reason));
      }
    }
  }

  /** Returns whether this is one of the files that idemkey keeps. */
  private static boolean isOurs(Path file) {
    String name = file.toString();
    return name.endsWith(BaselineFile.NAME)
        || name.endsWith(SettingsLookup.FILE_NAME)
        || SafeFiles.isPending(name);
  }
}
