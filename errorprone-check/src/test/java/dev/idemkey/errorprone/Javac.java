package dev.idemkey.errorprone;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemkey.core.Rule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * The real compiler with Error Prone, Lombok and our checks, found as a user's build finds them.
 */
final class Javac {
  private static final Pattern RULE =
      Pattern.compile("^\\[IdempotencyKey\\w+] .* \\[(\\w+)]$", Pattern.MULTILINE);

  private final List<Diagnostic<? extends JavaFileObject>> diagnostics;

  private Javac(List<Diagnostic<? extends JavaFileObject>> diagnostics) {
    this.diagnostics = diagnostics;
  }

  static Javac compile(List<Path> files, Path output, String errorProneOptions) throws IOException {
    String checks =
        Arrays.stream(Rule.values())
            .map(Rule::checkName)
            .filter(Objects::nonNull)
            .distinct()
            .map(name -> " -Xep:" + name + ":WARN")
            .collect(Collectors.joining());
    String classPath = System.getProperty("java.class.path");
    List<String> options =
        List.of(
            "-d",
            output.toString(),
            "-classpath",
            classPath,
            "-processorpath",
            classPath,
            "-processor",
            "lombok.launch.AnnotationProcessorHider$AnnotationProcessor",
            "-Xmaxwarns",
            "10000",
            "-XDcompilePolicy=simple",
            "-XDaddTypeAnnotationsToSymbol=true",
            "--should-stop=ifError=FLOW",
            "-Xplugin:ErrorProne -XepDisableAllChecks" + checks + " " + errorProneOptions);
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager manager =
        compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      compiler
          .getTask(
              null, manager, diagnostics, options, null, manager.getJavaFileObjectsFromPaths(files))
          .call();
    }
    return new Javac(List.copyOf(diagnostics.getDiagnostics()));
  }

  List<String> errors() {
    return diagnostics.stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .map(Object::toString)
        .toList();
  }

  /** Returns what our checks said, in full. */
  List<String> messages() {
    return diagnostics.stream()
        .map(diagnostic -> diagnostic.getMessage(Locale.ROOT))
        .filter(message -> RULE.matcher(message).find())
        .toList();
  }

  /** Returns each finding in the form of {@link Cases#mark}. */
  List<String> marks() {
    List<String> marks = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics) {
      Matcher rule = RULE.matcher(diagnostic.getMessage(Locale.ROOT));
      if (rule.find()) {
        marks.add(
            Cases.mark(
                Path.of(diagnostic.getSource().toUri()),
                diagnostic.getLineNumber(),
                rule.group(1)));
      }
    }
    return marks;
  }
}
