package dev.idemkey.errorprone;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Settings;
import dev.idemkey.flow.JavaSource;
import dev.idemkey.flow.Mentions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sources that say what they expect: a line with a finding ends in {@code // finding: RULE}. */
final class Cases {
  private static final Pattern EXPECTED = Pattern.compile("// finding: (\\w+)");

  record Source(Path path, Settings settings, Mentions mentions, String text)
      implements JavaSource {
    static Source of(Path path, String text, Settings settings) {
      byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
      return new Source(path, settings, Mentions.of(bytes, bytes.length, settings), text);
    }
  }

  private Cases() {}

  static List<Source> all() throws IOException {
    Settings settings = Settings.defaults();
    List<Source> sources = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/cases").toAbsolutePath())) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).sorted().toList()) {
        sources.add(Source.of(file, Files.readString(file), settings));
      }
    }
    return sources;
  }

  static List<String> expected(List<Source> sources) {
    List<String> marks = new ArrayList<>();
    for (Source source : sources) {
      List<String> lines = source.text.lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        for (Matcher rule = EXPECTED.matcher(lines.get(i)); rule.find(); ) {
          marks.add(mark(source.path, i + 1, rule.group(1)));
        }
      }
    }
    return marks;
  }

  static List<String> marks(List<Finding> findings) {
    return findings.stream()
        .map(
            finding ->
                mark(finding.location().file(), finding.location().line(), finding.rule().id()))
        .toList();
  }

  static String mark(Path file, long line, String rule) {
    return file.getParent().getFileName() + "/" + file.getFileName() + ":" + line + " " + rule;
  }
}
