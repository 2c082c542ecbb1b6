package dev.idemkey.flow;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import dev.idemkey.core.Finding;
import dev.idemkey.core.Location;
import dev.idemkey.core.Printable;
import dev.idemkey.flow.source.Parsed;
import dev.idemkey.flow.source.Parser;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Parses with the running JDK's compiler, through its public API. Nothing is resolved or compiled.
 */
final class JavacParser implements Parser {
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-Xmaxerrs",
          "100000",
          "--enable-preview",
          "-source",
          Integer.toString(Runtime.version().feature()));

  /** The files that name a key and have a fault. */
  final List<Finding> unreadable = new ArrayList<>();

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final JavaFileManager files =
      compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);

  private static final class Text extends SimpleJavaFileObject {
    final JavaSource source;
    final String text;

    Text(int index, JavaSource source) throws IOException {
      super(URI.create("text:///File" + index + ".java"), Kind.SOURCE);
      this.source = source;
      this.text = source.text();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }

  @Override
  public Map<JavaSource, Parsed> parse(List<JavaSource> sources) {
    Map<URI, Text> texts = new LinkedHashMap<>();
    for (JavaSource source : sources) {
      try {
        Text text = new Text(texts.size(), source);
        texts.put(text.toUri(), text);
      } catch (IOException e) {
        FlowAnalysis.unreadable(
            Location.startOf(source.path()), "it cannot be opened", source, unreadable);
      }
    }
    Map<JavaSource, Parsed> parsed = new HashMap<>();
    try {
      if (!texts.isEmpty()) {
        parse(texts, parsed);
      }
    } catch (IOException | IllegalStateException | StackOverflowError e) {
      if (sources.size() == 1) {
        FlowAnalysis.unreadable(
            Location.startOf(sources.get(0).path()),
            "the compiler gave up on it",
            sources.get(0),
            unreadable);
      } else {
        texts.values().forEach(text -> parsed.putAll(parse(List.of(text.source))));
      }
    }
    return parsed;
  }

  /** An older compiler refuses the unnamed variable {@code _}, but parses it all the same. */
  private static boolean isHarmful(Diagnostic<?> diagnostic) {
    return diagnostic.getKind() == Diagnostic.Kind.ERROR
        && !diagnostic.getCode().contains("underscore.as.identifier");
  }

  private void parse(Map<URI, Text> texts, Map<JavaSource, Parsed> parsed) throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task =
        (JavacTask)
            compiler.getTask(
                Writer.nullWriter(), files, diagnostics, OPTIONS, null, texts.values());
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    for (CompilationUnitTree tree : task.parse()) {
      URI uri = tree.getSourceFile().toUri();
      Text text = Objects.requireNonNull(texts.get(uri));
      List<Diagnostic<? extends JavaFileObject>> errors =
          diagnostics.getDiagnostics().stream()
              .filter(
                  error ->
                      isHarmful(error)
                          && error.getSource() != null
                          && error.getSource().toUri().equals(uri))
              .toList();
      if (!errors.isEmpty()) {
        int line = (int) Math.max(1, errors.get(0).getLineNumber());
        String cause =
            "a syntax error, or syntax newer than Java "
                + Runtime.version().feature()
                + " ("
                + Printable.text(
                    errors.get(0).getMessage(Locale.ROOT).lines().findFirst().orElse(""))
                + ")";
        FlowAnalysis.unreadable(
            new Location(text.source.path(), line, 1, line, 1), cause, text.source, unreadable);
      }
      parsed.put(
          text.source,
          new Parsed(
              tree,
              positions,
              text.text,
              errors.stream().map(error -> (int) error.getPosition()).toList()));
    }
  }
}
