package dev.idemkey.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class BaselineTest extends CommandTest {
  private static final String BASELINE = "idemkey-baseline.txt";

  @Test
  void verifyThenReportsOnlyWhatIsNew() throws IOException {
    fixture(FIXTURE, "k1", "k1");
    write(CLIENT, retryingClient());
    assertThat(run("verify").status()).isEqualTo(1);
    assertThat(folder.resolve(BASELINE)).doesNotExist();

    assertThat(run("baseline").out()).startsWith("Accepted 3 findings in " + BASELINE);
    assertThat(run("verify").out()).contains("0 errors, 0 warnings, 3 in the baseline.");

    fixture(FIXTURE, "k1", "k1", "k1");
    assertThat(run("verify").out()).contains(FIXTURE + ":4:", "1 error,");
    fixture(FIXTURE, "k2", "k1");
    assertThat(run("verify").out())
        .contains(FIXTURE + ":2:", "1 error,", "1 baseline entry is stale");
  }

  @Test
  void survivesMovedLinesWindowsAndAnotherCheckout() throws IOException {
    fixture("one/" + FIXTURE, " k|1 ", "");
    write("one/" + CLIENT, retryingClient());
    run("baseline", "one");

    Files.move(folder.resolve("one"), folder.resolve("two"));
    write("two/" + FIXTURE, "\r\n\r\n" + read("two/" + FIXTURE).replace("\n", "\r\n"));
    write("two/" + CLIENT, "\r\n\r\n" + retryingClient().replace("\n", "\r\n"));
    write(
        "two/" + BASELINE,
        "\uFEFF# A licence header\r\n" + read("two/" + BASELINE).replace("\n", "\r\n"));

    assertThat(run("verify", "two").out())
        .contains("0 errors, 0 warnings, 4 in the")
        .hasLineCount(1);
    assertThat(run("verify").out()).contains("0 errors, 0 warnings, 4 in the").hasLineCount(1);
  }

  @Test
  void isSortedCountedAndHoldsNoSensitiveValue() throws IOException {
    fixture("src/test/resources/b.json", "k1", "k1");
    fixture("src/test/resources/a.json", "pay-4242424242424242");
    run("baseline");

    assertThat(read(BASELINE).lines().filter(line -> !line.startsWith("#")))
        .satisfiesExactly(
            version -> assertThat(version).isEqualTo("idemkey baseline 1"),
            a -> assertThat(a).startsWith("src/test/resources/a.json | sensitive_data | 1 |"),
            b -> assertThat(b).startsWith("src/test/resources/b.json | too_short | 2 |"));
    assertThat(read(BASELINE)).doesNotContain("4242", "s3cret");
  }

  @Test
  void aRunOnSomeFilesLeavesTheEntriesOfTheOthers() throws IOException {
    fixture(FIXTURE, "k1");
    fixture("src/test/resources/other.json", "k2");
    run("baseline");

    assertThat(run("verify", FIXTURE).out()).contains("1 in the baseline").doesNotContain("stale");
    run("baseline", FIXTURE);
    assertThat(findings()).isEmpty();

    Files.delete(folder.resolve(FIXTURE));
    assertThat(run("verify").status()).isZero();
    assertThat(run("verify").out()).contains("1 baseline entry is stale");
    run("baseline");
    assertThat(read(BASELINE)).contains("other.json").doesNotContain("pay.json");
  }

  @Test
  void aBrokenOrNewerBaselineIsRefusedWithItsLine() throws IOException {
    write(BASELINE, "idemkey baseline 1\n<<<<<<< HEAD\n");
    assertThat(run("verify").err()).contains(BASELINE + ":2: expected");

    write(BASELINE, "idemkey baseline 2\n");
    assertThat(run("verify").status()).isEqualTo(2);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesNothingOutsideTheFolder() throws IOException {
    Path outside = write(BASELINE, "idemkey baseline 1\n");
    fixture("shop/" + FIXTURE, "k1");
    Files.createSymbolicLink(folder.resolve("shop/" + BASELINE), outside);

    run("baseline", "shop");

    assertThat(outside).hasContent("idemkey baseline 1\n");
    assertThat(findings("shop")).isEmpty();
  }
}
