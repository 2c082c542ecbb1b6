package dev.idemkey.scanner;

import dev.idemkey.core.Names;
import dev.idemkey.core.SourceSets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The usual layout of a Java project: tells from a folder's path what it holds. */
public final class Layout {
  private static final Set<String> NEVER_ENTERED =
      Set.of("node_modules", ".git", ".hg", ".svn", ".gradle", ".idea", ".m2");
  private static final Set<String> OUTPUT = Set.of("target", "build", "out", "bin");
  private static final Set<String> TEST_DATA = Set.of("fixtures", "testdata");
  private static final List<String> BUILD_FILES =
      List.of(
          "pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts");

  private Layout() {}

  /** Returns the role of a folder, given that of its parent. The innermost match decides. */
  static Role roleOf(Path folder, Role parent) {
    String name = name(folder);
    if (NEVER_ENTERED.contains(name) || (OUTPUT.contains(name) && isOutput(folder, parent))) {
      return Role.SKIPPED;
    }
    if (TEST_DATA.contains(Names.squash(name))) {
      return Role.TEST_DATA;
    }
    if (name(folder.getParent()).equals("src")) {
      if (SourceSets.holdsTests(name)) {
        return Role.TEST_DATA;
      }
      return name.equals("main") && parent == Role.OUTSIDE ? Role.UNCHECKED : parent;
    }
    return name.equals("java") && folder.endsWith("src/main/java") ? Role.CODE : parent;
  }

  /** Returns the role of a folder by its path within its module, whatever the module lies in. */
  static Role roleOf(Path folder) {
    Path parent = folder.getParent();
    if (parent == null || isModule(folder)) {
      return Role.OUTSIDE;
    }
    Role above = roleOf(parent);
    Role role = roleOf(folder, above);
    // What the user names is read, even in build output.
    return role == Role.SKIPPED ? above : role;
  }

  /** Returns the nearest folder, from this one up, that is a module; or null if there is none. */
  public static @Nullable Path moduleOf(@Nullable Path folder) {
    return folder == null || isModule(folder) ? folder : moduleOf(folder.getParent());
  }

  /** Returns the root of the Git checkout that holds a folder, or else the folder itself. */
  public static Path repositoryOf(Path folder) {
    for (Path above = folder; above != null; above = above.getParent()) {
      if (Files.exists(above.resolve(".git"))) {
        return above;
      }
    }
    return folder;
  }

  static boolean hasBuildFile(@Nullable Path folder) {
    for (String name : BUILD_FILES) {
      if (folder != null && Files.isRegularFile(folder.resolve(name))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isModule(Path folder) {
    return hasBuildFile(folder)
        || Files.isDirectory(folder.resolve("src/main"))
        || Files.isDirectory(folder.resolve("src/test"))
        || Files.exists(folder.resolve(".git"));
  }

  /** A package, a folder of fixtures or a module may well be named {@code build}. */
  private static boolean isOutput(Path folder, Role parent) {
    return (parent == Role.OUTSIDE || hasBuildFile(folder.getParent())) && !isModule(folder);
  }

  private static String name(@Nullable Path folder) {
    Path name = folder == null ? null : folder.getFileName();
    return name == null ? "" : name.toString();
  }
}
