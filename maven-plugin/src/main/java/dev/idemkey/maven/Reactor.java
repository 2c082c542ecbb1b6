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
  private final Map<String, Description> known;

  /** What a module holds. */
  record Description(List<SourceTree> trees, List<Path> notEntered, boolean skipped) {}

  /** Takes the modules described so far, as each execution needs them all. */
  Reactor(MavenSession session, MojoExecution execution, Map<String, Description> known) {
    this.known = known;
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
      boolean isReported = reported.contains(module);
      Description description = known.get(module.getId());
      if (isReported || description == null) {
        description = describe(module);
        known.put(module.getId(), description);
      }
      (isReported && !description.skipped ? checked : context).addAll(description.trees);
      notEntered.addAll(description.notEntered);
    }
    return new Project(folder(root()), checked, context, notEntered, true);
  }

  private Description describe(MavenProject module) {
    PomSettings settings = new PomSettings(module, session, execution);
    Charset encoding = encoding(module);
    List<SourceTree> trees = new ArrayList<>();
    roots(module)
        .forEach(
            (root, role) ->
                trees.add(new SourceTree(root, role, folder(module), settings.values(), encoding)));
    List<Path> notEntered = new ArrayList<>(List.of(output(module)));
    module.getModules().forEach(child -> notEntered.add(path(module, child)));
    return new Description(trees, notEntered, settings.skipped());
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
    // In a parallel build a plugin may add to these lists meanwhile, so copies are read.
    for (String root : new ArrayList<>(module.getCompileSourceRoots())) {
      roots.put(path(module, root), Role.CODE);
    }
    for (String root : new ArrayList<>(module.getTestCompileSourceRoots())) {
      roots.putIfAbsent(path(module, root), Role.TEST_DATA);
    }
    for (Resource resource : new ArrayList<>(module.getTestResources())) {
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
