package dev.idemkey.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemkey.core.Rule;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest extends CommandTest {
  @Test
  void checkPrintsOneObjectForEachKey() {
    Run run = run("check", "order 1", GOOD_KEY);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().lines())
        .containsExactly(
            "{\"valid\": false, \"length\": 7, \"issues\": [\"too_short\", \"unsafe_characters\"], \"unsafeCharacters\": [\" \"]}",
            "{\"valid\": true, \"length\": 36, \"issues\": [], \"unsafeCharacters\": []}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void checkReadsLinesAsWindowsSavesThem(String charset) {
    byte[] input = ("\uFEFF" + GOOD_KEY + "\r\n" + GOOD_KEY).getBytes(Charset.forName(charset));

    Run run = runWith(input, false, "check");

    assertThat(run.status()).isZero();
    assertThat(run.out().lines()).hasSize(2);
  }

  @Test
  void checkTakesLimitsFromTheSettingsFileAndOptions() throws IOException {
    write("idemkey.properties", "minLength=4");

    assertThat(run("check", "a:bc").status()).isEqualTo(1);
    assertThat(run("check", "--extra-characters", ":", "a:bc").status()).isZero();
  }

  @Test
  void checkInWordsShowsNoSensitiveKeyAndNoControlCharacter() {
    Run run =
        runWith("ann@example.com\na\033[2Jb\n".getBytes(UTF_8), false, "check", "--format", "text");

    assertThat(run.out())
        .contains("[sensitive_data]", "a\\u001b[2Jb")
        .doesNotContain("ann@", "\033");
  }

  @Test
  void aKeyThatStartsWithAnAtSignIsNoFileOfArguments() {
    assertThat(run("check", "@pom.xml").out()).contains("\"length\": 8").hasLineCount(1);
  }

  @Test
  void generateDrawsDistinctRandomUuids() {
    assertThat(run("generate", "--count", "3").out().lines())
        .hasSize(3)
        .doesNotHaveDuplicates()
        .allMatch(key -> UUID.fromString(key).version() == 4);
  }

  @ParameterizedTest
  @EnumSource
  void explainPrintsTheManualsPage(Rule rule) throws IOException {
    assertThat(run("explain", rule.id()).out())
        .isEqualTo(Files.readString(Path.of("../..", rule.page())));
  }

  @ParameterizedTest
  @ValueSource(strings = {"verify", "baseline", "fix", "check", "generate", "explain"})
  void eachCommandHasHelpWithExamples(String command) {
    assertThat(run("--help").out()).contains("  " + command + " ");
    assertThat(run(command, "--help").out()).contains("Examples:", "  idemkey " + command);
  }

  @Test
  void printsItsVersion() {
    assertThat(run("--version").out()).matches("idemkey \\d+\\.\\d+\\.\\d+.*\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          verfy                            | did you mean 'verify'?
          verify --min-lenght 3            | did you mean '--min-length'?
          verify --minLength=3             | did you mean '--min-length'?
          verify --severity to_short=off   | did you mean 'severity.too_short'?
          verify --provider adyan          | did you mean 'adyen'?
          verify --min-length many         | minLength must be a whole number
          verify --fail-on always          | failOn must be one of
          verify --excludes {a             | excludes holds '{a'
          verify --format xml              | --format must be one of
          verify --encoding klingon        | --encoding must name a character set
          verify nowhere                   | nowhere: no such file or folder
          verify --output .                | directory
          generate --count 0               | --count must be a whole number
          check                            | no key to check
          explain too_shrot                | did you mean 'too_short'?
          """)
  void wrongUseGetsOneLineAndStatusTwo(String arguments, String message) {
    Run run = run(arguments.split(" ", -1));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void aMisspeltSettingNamesItsFile() throws IOException {
    write("pay/idemkey.properties", "exclude=a");
    fixture("pay/" + FIXTURE, GOOD_KEY);

    assertThat(run("verify").err()).contains("idemkey.properties", "did you mean 'excludes'?");
  }

  @Test
  void hasColourOnlyOnATerminal() throws IOException {
    fixture(FIXTURE, "k1");

    assertThat(run("verify").out()).doesNotContain("\033");
    assertThat(runWith(new byte[0], true, "verify").out()).contains("\033[1;31merror:");
  }
}
