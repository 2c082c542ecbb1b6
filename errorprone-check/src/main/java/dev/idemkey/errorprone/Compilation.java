package dev.idemkey.errorprone;

import com.google.errorprone.VisitorState;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import com.sun.tools.javac.api.JavacTrees;
import com.sun.tools.javac.comp.Enter;
import dev.idemkey.core.Finding;
import dev.idemkey.core.Settings;
import dev.idemkey.core.SettingsException;
import dev.idemkey.core.SettingsLookup;
import dev.idemkey.core.SourceSets;
import dev.idemkey.flow.FlowAnalysis;
import dev.idemkey.flow.JavaSource;
import dev.idemkey.flow.Mentions;
import dev.idemkey.flow.source.Parsed;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;

/** Analyses all files of one compilation together, when the first check first asks. */
final class Compilation {
  private static final String OPTION_PREFIX = "Idemkey:";

  private final Map<Path, List<Finding>> findings = new HashMap<>();

  private record Source(Path path, Settings settings, Mentions mentions, Parsed parsed)
      implements JavaSource {
    @Override
    public String text() {
      return parsed.text();
    }
  }

  private Compilation(VisitorState state) {
    CompilationUnitTree current = state.getPath().getCompilationUnit();
    try {
      List<Source> sources = productionSources(state);
      for (Finding finding : FlowAnalysis.run(sources, Compilation::treesOf).findings()) {
        findings.computeIfAbsent(finding.location().file(), file -> new ArrayList<>()).add(finding);
      }
    } catch (SettingsException e) {
      trees(state)
          .printMessage(Diagnostic.Kind.ERROR, "idemkey: " + e.getMessage(), current, current);
    } catch (IOException | RuntimeException e) {
      // A fault of the checker must never break a compile, even one that fails on warnings.
      trees(state)
          .printMessage(
              Diagnostic.Kind.NOTE,
              "idemkey could not check this compilation: " + e.getMessage(),
              current,
              current);
    }
  }

  static Compilation of(VisitorState state) {
    Compilation compilation = state.context.get(Compilation.class);
    if (compilation == null) {
      compilation = new Compilation(state);
      state.context.put(Compilation.class, compilation);
    }
    return compilation;
  }

  static Trees trees(VisitorState state) {
    return JavacTrees.instance(state.context);
  }

  List<Finding> findingsIn(CompilationUnitTree unit) {
    return findings.isEmpty() ? List.of() : findings.getOrDefault(pathOf(unit), List.of());
  }

  private static List<Source> productionSources(VisitorState state) throws IOException {
    Map<String, String> options = new HashMap<>();
    state
        .errorProneOptions()
        .getFlags()
        .getFlagsMap()
        .forEach(
            (name, value) -> {
              if (name.startsWith(OPTION_PREFIX)) {
                options.put(name.substring(OPTION_PREFIX.length()), value);
              }
            });
    SettingsLookup lookup = new SettingsLookup(options);
    Set<CompilationUnitTree> units = new HashSet<>();
    Enter.instance(state.context).getEnvs().forEach(environment -> units.add(environment.toplevel));
    SourcePositions positions = trees(state).getSourcePositions();
    List<Source> sources = new ArrayList<>();
    for (CompilationUnitTree unit : units) {
      Path path = pathOf(unit);
      if (!state.errorProneOptions().isTestOnlyTarget() && !isTestCode(path)) {
        String text = unit.getSourceFile().getCharContent(true).toString();
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        Settings settings = lookup.forFile(path);
        sources.add(
            new Source(
                path,
                settings,
                Mentions.of(bytes, bytes.length, settings),
                new Parsed(unit, positions, text, List.of())));
      }
    }
    return sources;
  }

  private static Map<JavaSource, Parsed> treesOf(List<JavaSource> sources) {
    Map<JavaSource, Parsed> trees = new HashMap<>();
    sources.forEach(source -> trees.put(source, ((Source) source).parsed));
    return trees;
  }

  /** The innermost source set decides, as a whole project may lie in another's tests. */
  private static boolean isTestCode(Path file) {
    for (int i = file.getNameCount() - 3; i >= 0; i--) {
      String set = file.getName(i + 1).toString();
      if (file.getName(i).toString().equals("src")
          && file.getName(i + 2).toString().equals("java")) {
        return SourceSets.holdsTests(set);
      }
    }
    return false;
  }

  private static Path pathOf(CompilationUnitTree unit) {
    URI uri = unit.getSourceFile().toUri();
    return "file".equals(uri.getScheme())
        ? Path.of(uri)
        : Path.of(unit.getSourceFile().getName().replace(':', '_')).toAbsolutePath();
  }
}
