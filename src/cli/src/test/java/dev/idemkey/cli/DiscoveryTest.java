package dev.idemkey.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files verify reads, and as what. */
class DiscoveryTest extends CommandTest {
  @ParameterizedTest
  @CsvSource({
    "src/test/resources/a.json, true",
    "src/test/resources/.hidden.json, true",
    "pay/api/src/it/a.json, true",
    "src/testFixtures/resources/a.json, true",
    "src/integration-test/resources/a.json, true",
    "e2e/fixtures/a.json, true",
    "src/main/resources/testdata/a.json, true",
    "src/test/resources/build/target/a.json, true",
    "build/src/test/resources/a.json, true",
    "src/main/resources/a.json, false",
    "src/latest/a.json, false",
    "config/a.json, false",
    "target/test-classes/fixtures/a.json, false",
    "web/node_modules/x/fixtures/a.json, false",
    "src/test/resources/a.md, false",
  })
  void theLayoutSaysWhatIsTestData(String file, boolean read) throws IOException {
    fixture(FIXTURE, GOOD_KEY);
    fixture(file, "k1");

    assertThat(findings().contains(file + " too_short")).isEqualTo(read);
  }

  @Test
  void whatAProjectLiesInHasNoSay() throws IOException {
    fixture("testdata/shop/config.json", "k1");
    fixture("testdata/shop/" + FIXTURE, "k2");

    assertThat(findings("testdata/shop")).containsExactly(FIXTURE + " too_short");
  }

  @Test
  void aHookMayPassSingleFiles() throws IOException {
    fixture(FIXTURE, "k1");
    fixture("src/test/resources/other.json", "k2");
    fixture("src/main/resources/settings.json", "k3");

    assertThat(findings(FIXTURE, FIXTURE, "src/main/resources/settings.json"))
        .containsExactly(FIXTURE + " too_short");
    assertThat(findings("src/test", FIXTURE)).hasSize(2);
  }

  @Test
  void aPathWithNoLayoutIsReadAsItLooks() throws IOException {
    fixture("loose/a.json", "k1");
    write("loose/PaymentClient.java", retryingClient());

    assertThat(findings("loose"))
        .containsExactly("PaymentClient.java regenerated_on_retry", "a.json too_short");
    assertThat(findings("loose", "--code", "false")).containsExactly("a.json too_short");
  }

  @Test
  void oneSourceFileIsAnalysedWithItsWholeBuild() throws IOException {
    Path reactor = Path.of("../../it/src/it/reactor");
    String checkout = "checkout/src/main/java/shop/checkout/Checkout.java";
    String gateway = "gateway/src/main/java/shop/gateway/Gateway.java";
    for (String file : new String[] {"pom.xml", checkout, gateway}) {
      write(file, Files.readString(reactor.resolve(file)));
    }

    assertThat(findings(checkout)).containsExactly(checkout + " regenerated_on_retry");
    assertThat(findings(gateway)).isEmpty();
    assertThat(run("verify", checkout).out())
        .contains("Checked 1 file and 0 keys", "in " + gateway);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void sourceWithAByteOrderMarkAndCrlfReadsAsTheCleanOne(String charset) throws IOException {
    Path file = write(CLIENT, retryingClient());
    String clean = run("verify").out();
    Files.writeString(
        file, "\uFEFF" + retryingClient().replace("\n", "\r\n"), Charset.forName(charset));

    assertThat(run("verify").out()).isEqualTo(clean).contains(CLIENT + ":24:");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "**/legacy/** | true",
        "legacy | true",
        "legacy/ | true",
        "src/test/resources/legacy | true",
        "./src/test/*/legacy/*.json | true",
        "src\\test\\resources\\legacy\\** | true",
        "*.{yaml,json} | true",
        "x.txt, a (?).json | true",
        "**/src/test/** | true",
        "resources/legacy | false",
        "leg | false",
        "src/*.json | false",
      })
  void excludesAreGlobs(String glob, boolean excluded) throws IOException {
    fixture("src/test/resources/legacy/a (1).json", "k1");

    assertThat(findings("--excludes", glob).isEmpty()).isEqualTo(excluded);
  }

  @Test
  void globsStartFromTheirSettingsFile() throws IOException {
    write("pay/idemkey.properties", "includes=postman/**\nexcludes=src/main/java/shop/**");
    fixture("pay/postman/a.json", "k1");
    write("pay/" + CLIENT, retryingClient());

    assertThat(findings()).containsExactly("pay/postman/a.json too_short");
  }

  @Test
  void optionsOverrideTheSettingsFile() throws IOException {
    write("idemkey.properties", "minLength=2\nkeyNames=Dedupe-Token");
    write("src/test/resources/a.yaml", "Dedupe-Token: k1\n");

    assertThat(run("verify").status()).isZero();
    assertThat(run("verify", "--max-length", "10").status()).isZero();
    assertThat(run("verify", "--min-length", "3").status()).isEqualTo(1);
    assertThat(run("verify", "--min-length=3", "--fail-on=never").status()).isZero();
    assertThat(run("verify", "--min-length=3", "--severity", "too_short=warning").status())
        .isZero();
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @DisabledOnOs(OS.WINDOWS)
  void linksAndPipesAreNamedAndNotRead() throws Exception {
    Path resources = fixture(FIXTURE, "k1").getParent();
    Files.createSymbolicLink(resources.resolve("loop"), resources);
    Files.createSymbolicLink(resources.resolve("dangling.json"), Path.of("gone"));
    Files.createSymbolicLink(resources.resolve("link.json"), fixture("elsewhere/a.json", "k2"));
    assertThat(new ProcessBuilder("mkfifo", resources + "/pipe.json").start().waitFor()).isZero();

    assertThat(findings()).containsExactly(FIXTURE + " too_short");
    assertThat(run("verify").out())
        .contains("loop (a link)", "dangling.json (a link)", "pipe.json (not a regular file)");
    assertThat(findings("src/test/resources/link.json")).hasSize(1);
    assertThat(findings("src/test/resources/pipe.json")).isEmpty();
  }

  @Test
  void aScanThatSawNothingSaysSo() {
    assertThat(run("verify").out())
        .isEqualTo("Checked 0 files and 0 keys: 0 errors, 0 warnings.\n");
  }
}
