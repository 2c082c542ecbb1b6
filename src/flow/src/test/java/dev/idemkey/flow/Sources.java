package dev.idemkey.flow;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.idemkey.core.Finding;
import dev.idemkey.core.Settings;
import dev.idemkey.core.TextEdit;
import dev.idemkey.flow.source.Library;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A project in memory. Each file may use {@code java.util} and the interface {@code Bank}. */
final class Sources {
  static final String DRAW = "UUID.randomUUID().toString()";

  private final List<Source> sources = new ArrayList<>();
  private final Settings settings;

  /** The files whose text the analysis asked for. */
  final Set<String> parsed = new TreeSet<>();

  private final class Source implements JavaSource {
    private final Path path;
    private final String text;
    private final Mentions mentions;

    Source(Path path, String text) {
      byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
      this.path = path;
      this.text = text;
      this.mentions = Mentions.of(bytes, bytes.length, settings);
    }

    @Override
    public Path path() {
      return path;
    }

    @Override
    public Settings settings() {
      return settings;
    }

    @Override
    public Mentions mentions() {
      return mentions;
    }

    @Override
    public String text() {
      parsed.add(path.getFileName().toString());
      return text;
    }
  }

  Sources(Map<String, String> settings) {
    this.settings = new Settings(settings);
    exactly(
        "api/Bank.java",
        "package shop; interface Bank { Receipt pay(String order, String idempotencyKey); }");
  }

  /** Returns a project with one class, which has a {@code bank} and these members. */
  static Sources withMembers(String members) {
    return new Sources(Map.of())
        .file("app/Payments.java", "class Payments { Bank bank;\n" + members + "\n}");
  }

  /** Returns a loop that runs the statement until it does not throw. */
  static String retried(String statement) {
    return "for (int n = 0; n < 3; n++) { try { "
        + statement
        + "; return; } catch (RuntimeException e) { } }";
  }

  /** Adds a file; {@code DRAW} stands for a new UUID. The first folder is its module. */
  @CanIgnoreReturnValue
  Sources file(String name, String code) {
    return exactly(name, "package shop; import java.util.*; " + code.replace("DRAW", DRAW));
  }

  @CanIgnoreReturnValue
  Sources exactly(String name, String text) {
    sources.add(
        new Source(Path.of("/project", name.replaceFirst("/", "/src/main/java/shop/")), text));
    return this;
  }

  List<Finding> findings() {
    return FlowAnalysis.run(sources).findings();
  }

  List<String> rules() {
    return rules(Library.builtIn());
  }

  List<String> rules(Library library) {
    return FlowAnalysis.run(sources, library).findings().stream()
        .map(finding -> finding.rule().id())
        .toList();
  }

  /** Returns the text of the last file after the fix of the only finding. */
  String fixed() {
    StringBuilder text = new StringBuilder(sources.get(sources.size() - 1).text);
    findings().get(0).fix().stream()
        .sorted(Comparator.comparingInt(TextEdit::start).reversed())
        .forEach(edit -> text.replace(edit.start(), edit.end(), edit.replacement()));
    return text.toString();
  }
}
