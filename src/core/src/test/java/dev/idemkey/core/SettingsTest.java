package dev.idemkey.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      min_length         | 8      | did you mean 'minLength'?
      severity.too_shrot | off    | did you mean 'severity.too_short'?
      provider           | adyn   | did you mean 'adyen'?
      minLength          | ten    | minLength must be a whole number
      minLength          | 300    | no key can meet minLength 300 and maxLength 255
      failOn             | always | failOn must be one of error, warning, never
      keyMethods         | pay    | keyMethods must be Type#method:position
      """)
  void anUnknownOrImpossibleSettingIsNamed(String key, String value, String message) {
    assertThatThrownBy(() -> new Settings(Map.of(key, value)))
        .isInstanceOf(SettingsException.class)
        .hasMessageContaining(message);
  }

  @Test
  void theNearestFileCountsAndOverridesWin(@TempDir Path root) throws IOException {
    Path module = Files.createDirectories(root.resolve("module"));
    Files.writeString(root.resolve("idemkey.properties"), "minLength=10\nextraCharacters=:");
    Files.writeString(
        module.resolve("idemkey.properties"), "\uFEFFminLength = 12 \r\nmaxLength=50\r\n");

    KeyLimits limits =
        new SettingsLookup(Map.of("maxLength", "40"))
            .forFile(module.resolve("src/a.json"))
            .limits();

    assertThat(limits).isEqualTo(KeyLimits.DEFAULT.withLength(12, 40));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Idempotency-Key",
        "X-IDEMPOTENCY-KEY",
        "setIdempotencyKey",
        "refund.idempotency_key",
        "Idempotence-Key",
        "idemKey",
        "X-Idempotency",
        "Chave-Idempotencia",
        "dedupe_token"
      })
  void knowsTheNamesOfKeysAndATeamsOwn(String name) {
    KeyNames names = new Settings(Map.of("keyNames", "Dedupe-Token")).keyNames();

    assertThat(names.matches(name)).isTrue();
    assertThat(names.stems()).anyMatch(name.toLowerCase(Locale.ROOT)::contains);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Idempotent-Replayed",
        "IDEMPOTENCY_KEY_HEADER",
        "idempotency_keys",
        "require-idempotency-key",
        "hasIdempotencyKey",
        "X-OF-Idempotency",
        "clientToken"
      })
  void takesLookAlikesForNoKey(String name) {
    assertThat(Settings.defaults().keyNames().matches(name)).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      k: a # idemkey:ignore                       | other                    | true
      k: a # idemkey:ignore too_long, too_short   | other                    | true
      k: a # idemkey:ignore [too_long]            | other                    | false
      k: a # idemkey:ignore too_shrot             | other                    | false
      k: a # idemkey:ignore the sandbox needs it  | other                    | true
      k: a                                        | // idemkey:ignore        | true
      k: a                                        | j: b // idemkey:ignore   | false
      """)
  void anIgnoreCommentCoversItsLineOrTheNextAndItsRules(
      String line, String above, boolean ignored) {
    assertThat(Suppressions.byComment(Rule.TOO_SHORT, line, above)).isEqualTo(ignored);
  }
}
