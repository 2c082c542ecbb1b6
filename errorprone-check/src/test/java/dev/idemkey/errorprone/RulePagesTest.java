package dev.idemkey.errorprone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemkey.core.Rule;
import dev.idemkey.core.SettingsLookup;
import dev.idemkey.scanner.fixture.FixtureChecker;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the examples of the manual's page for each rule. */
class RulePagesTest {
  private static final Pattern EXAMPLE =
      Pattern.compile("## (Bad|Good)\n\n```(\\w+)\n(.*?)```", Pattern.DOTALL);
  private static final Pattern SETTINGS =
      Pattern.compile("```properties\n(.*?)```", Pattern.DOTALL);

  @TempDir Path project;

  @ParameterizedTest
  @EnumSource
  void theBadExampleBreaksTheRuleAndTheGoodOneNone(Rule rule) throws IOException {
    String page = Files.readString(Path.of("..").resolve(rule.page()));
    Matcher settings = SETTINGS.matcher(page);
    Files.writeString(
        project.resolve(SettingsLookup.FILE_NAME), settings.find() ? settings.group(1) : "");

    Map<String, List<String>> found = new HashMap<>();
    for (Matcher example = EXAMPLE.matcher(page); example.find(); ) {
      found.put(
          example.group(1),
          rulesBrokenBy(
              Files.writeString(project.resolve("Example." + example.group(2)), example.group(3))));
    }

    assertThat(found).isEqualTo(Map.of("Bad", List.of(rule.id()), "Good", List.of()));
  }

  private List<String> rulesBrokenBy(Path example) throws IOException {
    List<String> marks;
    if (example.toString().endsWith(".java")) {
      Javac javac = Javac.compile(List.of(example), project, "");
      assertThat(javac.errors()).isEmpty();
      marks = javac.marks();
    } else {
      marks =
          Cases.marks(
              new FixtureChecker()
                  .check(
                      example,
                      new SettingsLookup(Map.of()).forFile(example),
                      StandardCharsets.UTF_8)
                  .findings());
    }
    return marks.stream().map(mark -> mark.substring(mark.lastIndexOf(' ') + 1)).toList();
  }
}
