package dev.idemkey.errorprone;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OptionsTest {
  private static final String PAYMENTS =
      """
      import java.util.UUID;

      class Payments {
        interface Bank {
          void pay(String order, String idempotencyKey);
        }

        %s
        void pay(Bank bank, String order) {
          for (int attempt = 0; attempt < 3; attempt++) {
            try {
              bank.pay(order, UUID.randomUUID().toString());
              return;
            } catch (RuntimeException e) {
              System.err.println(e);
            }
          }
        }

        void refund(Bank bank, String order) {
          bank.pay(order, "refund-0000000001");
        }
      }
      """;

  @TempDir Path project;

  @Test
  void aWarningSaysWhereTheKeyIsRetriedDrawnAndSentAndOffersTheFix() throws IOException {
    assertThat(compile("main", "", "").messages())
        .anySatisfy(
            message ->
                assertThat(message)
                    .startsWith(
                        "[IdempotencyKeyRegenerated] a new idempotency key is drawn on every attempt")
                    .contains(
                        "retried here: Payments.java:10",
                        "drawn here: Payments.java:12",
                        "sent here: Payments.java:12",
                        "before line 10",
                        "docs/rules/regenerated_on_retry.md",
                        "Did you mean"));
  }

  @Test
  void suppressWarningsSilencesOneCheck() throws IOException {
    assertThat(compile("main", "@SuppressWarnings(\"IdempotencyKeyRegenerated\")", "").marks())
        .containsExactly("java/Payments.java:21 key_reused");
  }

  @Test
  void xepSwitchesOneCheckOffAndRaisesAnother() throws IOException {
    Javac javac =
        compile("main", "", "-Xep:IdempotencyKeyReused:OFF -Xep:IdempotencyKeyRegenerated:ERROR");

    assertThat(javac.marks()).containsExactly("java/Payments.java:12 regenerated_on_retry");
    assertThat(javac.errors()).hasSize(1);
  }

  @Test
  void theSettingsFileCountsAndAnOptionOverridesIt() throws IOException {
    Files.writeString(
        project.resolve("idemkey.properties"),
        "minLength=20\nseverity.key_reused=error\nseverity.regenerated_on_retry=off\n");

    Javac fromFile = compile("main", "", "");
    Javac overridden = compile("main", "", "-XepOpt:Idemkey:minLength=10");

    assertThat(fromFile.marks())
        .containsExactlyInAnyOrder(
            "java/Payments.java:21 key_reused", "java/Payments.java:21 too_short");
    assertThat(fromFile.errors()).singleElement().asString().contains("key_reused");
    assertThat(overridden.marks()).containsExactly("java/Payments.java:21 key_reused");
  }

  @Test
  void aMisspeltOptionIsAnErrorThatNamesTheRightOne() throws IOException {
    assertThat(compile("main", "", "-XepOpt:Idemkey:minLenght=10").errors())
        .singleElement()
        .asString()
        .contains("unknown setting 'minLenght'; did you mean 'minLength'?");
  }

  @Test
  void testCodeIsLeftAlone() throws IOException {
    Javac javac = compile("test", "", "");

    assertThat(javac.marks()).isEmpty();
    assertThat(project.resolve("Payments.class")).exists();
  }

  private Javac compile(String sourceSet, String annotation, String options) throws IOException {
    Path file =
        Files.createDirectories(project.resolve("src/" + sourceSet + "/java"))
            .resolve("Payments.java");
    Files.writeString(file, PAYMENTS.replace("%s", annotation));
    return Javac.compile(List.of(file), project, options);
  }
}
