package dev.idemkey.maven;

import dev.idemkey.core.SettingsException;
import dev.idemkey.scanner.Project;
import dev.idemkey.scanner.Role;
import dev.idemkey.scanner.SourceTree;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/** Describes the modules of a Maven build to the scanner. */
final class Reactor {
  private final MavenSession session;
  private final MojoExecution execution;

  Reactor(MavenSession session, MojoExecution execution) {
    this.session = session;
    this.execution = execution;
  }

  /** Returns the module in which Maven was started, even if {@code -pl} leaves it out. */
  MavenProject root() {
    for (MavenProject module : all()) {
      if (module.getFile() != null && module.getFile().equals(session.getRequest().getPom())) {
        return module;
      }
    }
    MavenProject top = session.getTopLevelProject();
    return top != null ? top : session.getCurrentProject();
  }

  /** Returns the project that reports on these modules, unless they are skipped. */
  Project project(List<MavenProject> reported) {
    List<SourceTree> checked = new ArrayList<>();
    List<SourceTree> context = new ArrayList<>();
    Set<Path> notEntered = new HashSet<>();
    Set<MavenProject> modules = new LinkedHashSet<>(reported);
    modules.addAll(all());
    for (MavenProject module : modules) {
      PomSettings settings = new PomSettings(module, session, execution);
      List<SourceTree> trees = reported.contains(module) && !settings.skipped() ? checked : context;
      Charset encoding = encoding(module);
      for (Map.Entry<Path, Role> root : roots(module).entrySet()) {
        trees.add(
            new SourceTree(
                root.getKey(), root.getValue(), folder(module), settings.values(), encoding));
      }
      notEntered.add(output(module));
      for (String child : module.getModules()) {
        notEntered.add(path(module, child));
      }
    }
    return new Project(folder(root()), checked, context, notEntered, true);
  }

  static Path folder(MavenProject module) {
    return module.getBasedir().toPath().toAbsolutePath().normalize();
  }

  static Path output(MavenProject module) {
    return path(module, module.getBuild().getDirectory());
  }

  /** With {@code -pl}, the modules that are not built still lend their sources. */
  private List<MavenProject> all() {
    return session.getAllProjects() != null ? session.getAllProjects() : session.getProjects();
  }

  private static Map<Path, Role> roots(MavenProject module) {
    Map<Path, Role> roots = new LinkedHashMap<>();
    roots.put(folder(module), Role.OUTSIDE);
    for (String root : module.getCompileSourceRoots()) {
      roots.put(path(module, root), Role.CODE);
    }
    for (String root : module.getTestCompileSourceRoots()) {
      roots.putIfAbsent(path(module, root), Role.TEST_DATA);
    }
    for (Resource resource : module.getTestResources()) {
      Path root = path(module, resource.getDirectory());
      // Some POMs name a whole project, or its main resources, to pick one file from there.
      if (!folder(module).startsWith(root) && !root.startsWith(path(module, "src/main"))) {
        roots.putIfAbsent(root, Role.TEST_DATA);
      }
    }
    roots.keySet().removeIf(root -> root.startsWith(output(module)) || !Files.isDirectory(root));
    return roots;
  }

  private static Charset encoding(MavenProject module) {
    String name = module.getProperties().getProperty("project.build.sourceEncoding", "").strip();
    try {
      return Charset.forName(name.isEmpty() ? "UTF-8" : name);
    } catch (IllegalArgumentException e) {
      throw new SettingsException(
          "project.build.sourceEncoding must name a character set, not '" + name + "'");
    }
  }

  private static Path path(MavenProject module, String path) {
    return folder(module).resolve(path).normalize();
  }
}
