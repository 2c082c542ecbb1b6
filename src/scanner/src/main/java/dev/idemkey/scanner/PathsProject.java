package dev.idemkey.scanner;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Makes a project of the paths on a command line, by their layout alone. */
public final class PathsProject {
  private PathsProject() {}

  /** Takes at least one path. All are absolute and normalised, and exist. */
  public static Project of(
      List<Path> paths, Path workingFolder, Map<String, String> overrides, Charset encoding) {
    Path root = rootOf(paths, workingFolder);
    List<SourceTree> checked = new ArrayList<>();
    Set<Path> surroundings = new LinkedHashSet<>();
    for (Path path : paths) {
      Path folder = folderOf(path);
      Role role = Layout.roleOf(folder);
      if (role == Role.OUTSIDE && !(folder.equals(path) && holdsLayout(folder))) {
        role = Role.AS_IT_LOOKS;
      }
      checked.add(new SourceTree(path, role, root, overrides, encoding));
      Path module = Layout.moduleOf(folder);
      if (module != null && role != Role.AS_IT_LOOKS) {
        surroundings.add(buildOf(module, root));
      }
    }
    List<SourceTree> context = new ArrayList<>();
    for (Path folder : surroundings) {
      context.add(new SourceTree(folder, Role.OUTSIDE, root, overrides, encoding));
    }
    return new Project(root, checked, context, Set.of(), false);
  }

  /** One folder is its own root. Files are named from the working folder if they all lie in it. */
  private static Path rootOf(List<Path> paths, Path workingFolder) {
    Path first = paths.get(0);
    if (paths.size() == 1 && Files.isDirectory(first)) {
      return first;
    }
    Path root = first.startsWith(workingFolder) ? workingFolder : folderOf(first);
    for (Path path : paths) {
      while (!path.startsWith(root) && root.getParent() != null) {
        root = root.getParent();
      }
    }
    return root;
  }

  /** Returns the outermost folder of the multi-module build that a module belongs to. */
  private static Path buildOf(Path module, Path root) {
    Path build = module.startsWith(root) && Layout.hasBuildFile(root) ? root : module;
    while (build.getParent() != null
        && !Files.exists(build.resolve(".git"))
        && Layout.hasBuildFile(build.getParent())) {
      build = build.getParent();
    }
    return build;
  }

  private static boolean holdsLayout(Path folder) {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
          Role role = Layout.roleOf(entry, Role.OUTSIDE);
          if (role == Role.OUTSIDE ? holdsLayout(entry) : role != Role.SKIPPED) {
            return true;
          }
        }
      }
      return false;
    } catch (IOException | DirectoryIteratorException e) {
      return false; // The walk meets the same folder, and reports it.
    }
  }

  private static Path folderOf(Path path) {
    return Files.isDirectory(path) ? path : Objects.requireNonNull(path.getParent());
  }
}
