package dev.idemkey.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixTest extends CommandTest {
  @Test
  void repairsTestDataAndCodeAndThenChangesNothing() throws IOException {
    fixture(FIXTURE, "order-1");
    write(CLIENT, retryingClient());

    assertThat(run("fix").out()).endsWith("Repaired 2 keys in 2 files.\n");

    assertThat(findings()).isEmpty();
    assertThat(read(CLIENT)).containsSubsequence("UUID.randomUUID()", "for (int attempt");
    assertThat(run("fix").out()).isEqualTo("Repaired 0 keys in 0 files.\n");
  }

  @Test
  void aDryRunPrintsADiffWithoutTheTextAroundAKey() throws IOException {
    String before = Files.readString(fixture(FIXTURE, "order-1"));
    write(CLIENT, retryingClient());

    String diff = run("fix", "--dry-run").out();

    assertThat(read(FIXTURE)).isEqualTo(before);
    assertThat(read(CLIENT)).isEqualTo(retryingClient());
    assertThat(diff)
        .contains("--- a/" + FIXTURE, "-idempotencyKey: \"order-1\"", "+++ b/" + CLIENT)
        .containsPattern("\\+ +String key = UUID")
        .containsPattern("\\+idempotencyKey: \"[\\w-]{16,}\"")
        .doesNotContain("s3cret");
  }

  @Test
  void saysWhatItLeavesAndLeavesWhatIsExcluded() throws IOException {
    fixture(FIXTURE, "");
    write(CLIENT, retryingClient());

    assertThat(run("fix", "--excludes", "shop").out()).contains(FIXTURE + ":2:", "empty", "1 left");
    assertThat(read(CLIENT)).isEqualTo(retryingClient());
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void sourceKeepsItsByteOrderMarkAndLineEnds(String name) throws IOException {
    Path file = write(CLIENT, retryingClient());
    run("fix");
    String repaired = read(CLIENT);
    Charset charset = Charset.forName(name);
    Files.writeString(file, "\uFEFF" + retryingClient().replace("\n", "\r\n"), charset);

    run("fix");

    assertThat(repaired).isNotEqualTo(retryingClient());
    assertThat(Files.readString(file, charset))
        .isEqualTo("\uFEFF" + repaired.replace("\n", "\r\n"));
  }

  @Test
  void sourceInAnotherEncodingIsRepairedOnlyOnceThatIsKnown() throws IOException {
    String source = "// caf\u00e9\n" + retryingClient();
    Path file = Files.writeString(write(CLIENT, ""), source, ISO_8859_1);

    assertThat(run("fix").out()).contains("not valid UTF-8");
    assertThat(Files.readString(file, ISO_8859_1)).isEqualTo(source);

    assertThat(run("fix", "--encoding", "ISO-8859-1").out()).contains("Repaired 1 key");
    assertThat(Files.readString(file, ISO_8859_1)).startsWith("// caf\u00e9\n");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void keepsTheModeAndClearsUpAfterAKilledRun() throws IOException {
    Path file = fixture(FIXTURE, "order-1");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r-xr-----"));
    Files.copy(file, file.resolveSibling(".idemkey-pending"));

    assertThat(run("fix").out()).endsWith("Repaired 1 key in 1 file.\n");

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("r-xr-----");
    assertThat(file.getParent().toFile().list()).containsExactly("pay.json");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesThroughNoLink() throws IOException {
    Path outside = fixture("outside/a.json", "order-1");
    Path resources = fixture("shop/" + FIXTURE, "order-2").getParent();
    Files.createSymbolicLink(resources.resolve("a.json"), outside);
    Files.createSymbolicLink(resources.resolve("more"), outside.getParent());

    assertThat(run("fix", "shop").out()).endsWith("Repaired 1 key in 1 file.\n");
    run("fix", "shop/src/test/resources/a.json");

    assertThat(read("outside/a.json")).contains("order-1");
    assertThat(resources.resolve("a.json")).isSymbolicLink();
  }

  @Test
  void savedLogsAndReportsHoldNoKeyBack() throws IOException {
    fixture(FIXTURE, "order-1");
    write("build.log", run("verify", "--format", "json", "--output", "report.json").out());
    run("verify", "--format", "sarif", "--output", "scan.sarif");
    run("baseline");

    assertThat(run("fix").out()).endsWith("Repaired 1 key in 1 file.\n");
  }

  @Test
  void aValueThatAlsoStandsOutsideThePathStays() throws IOException {
    fixture(FIXTURE, "order-1");
    fixture("src/test/resources/other.json", "order-1");

    assertThat(run("fix", FIXTURE).out()).contains("Repaired 0 keys", "1 left");
  }
}
