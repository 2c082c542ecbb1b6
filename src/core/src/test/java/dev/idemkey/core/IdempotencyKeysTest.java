package dev.idemkey.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IdempotencyKeysTest {
  @Test
  void listsEachIssueAndEachDistinctUnsafeCharacter() {
    assertThat(IdempotencyKeys.check("a b/\ud83d\ude80 c"))
        .isEqualTo(
            new KeyCheck(
                7,
                List.of(Rule.TOO_SHORT, Rule.UNSAFE_CHARACTERS),
                List.of(" ", "/", "\ud83d\ude80")));
  }

  @Test
  void anEmptyKeyHasNoOtherIssue() {
    assertThat(IdempotencyKeys.check("").issues()).containsExactly(Rule.EMPTY);
  }

  @ParameterizedTest
  @CsvSource({"15, false", "16, true", "255, true", "256, false"})
  void bothLengthLimitsAreInclusive(int length, boolean valid) {
    assertThat(IdempotencyKeys.check("k".repeat(length)).valid()).isEqualTo(valid);
  }

  @Test
  void limitsAreSetForEachCall() {
    KeyLimits lenient = KeyLimits.DEFAULT.withLength(4, 8).withExtraCharacters(":");

    assertThat(IdempotencyKeys.check("ord:17", lenient).valid()).isTrue();
    assertThat(IdempotencyKeys.check("ord:17").valid()).isFalse();
    assertThatIllegalArgumentException().isThrownBy(() -> lenient.withLength(9, 8));
  }

  @Test
  void drawnKeysAreValidDistinctVersion4Uuids() {
    List<String> keys = Stream.generate(IdempotencyKeys::generate).limit(1000).toList();

    assertThat(keys)
        .doesNotHaveDuplicates()
        .allMatch(key -> IdempotencyKeys.check(key).valid() && UUID.fromString(key).version() == 4);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "4242424242424242",
        "pay-5555555555554444-1",
        "4111 1111 1111 1111",
        "4111-1111-1111-1111",
        "card378282246310005",
        "signup.jo@example.co.uk"
      })
  void findsAndMasksSensitiveData(String key) {
    assertThat(IdempotencyKeys.check(key).issues()).contains(Rule.SENSITIVE_DATA);
    assertThat(Printable.key(key)).isEqualTo("\"****\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "4242424242424241",
        "0000000000000000",
        "1933027200000004",
        "20310409100000006",
        "ab4242424242424242cdef0123456789",
        "00000000-4111-1111-1111-111111111111",
        "order@2031-04-09"
      })
  void takesTimestampsAndRandomKeysForNoCard(String key) {
    assertThat(IdempotencyKeys.check(key).issues()).doesNotContain(Rule.SENSITIVE_DATA);
  }

  @Property(seed = "17", tries = 2000)
  void agreesWithAPlainReference(
      @ForAll
          @StringLength(max = 40)
          @CharRange(from = 'A', to = '~')
          @Chars({'0', '9', '-', '.', ' ', '\n', '\u00e9', '\ud83d', '\ude80'})
          String key,
      @ForAll @IntRange(min = 1, max = 20) int min,
      @ForAll @IntRange(min = 20, max = 30) int max) {
    int[] characters = key.codePoints().toArray();
    List<String> unsafe =
        Arrays.stream(characters)
            .mapToObj(Character::toString)
            .filter(character -> !character.matches("[A-Za-z0-9._~-]"))
            .distinct()
            .toList();
    List<Rule> issues =
        Stream.of(
                characters.length < min ? Rule.TOO_SHORT : null,
                characters.length > max ? Rule.TOO_LONG : null,
                unsafe.isEmpty() ? null : Rule.UNSAFE_CHARACTERS)
            .filter(Objects::nonNull)
            .toList();

    assertThat(IdempotencyKeys.check(key, KeyLimits.DEFAULT.withLength(min, max)))
        .isEqualTo(
            new KeyCheck(characters.length, key.isEmpty() ? List.of(Rule.EMPTY) : issues, unsafe));
  }
}
