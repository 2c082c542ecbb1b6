package dev.idemkey.core;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What idemkey reports. */
public enum Rule {
  EMPTY("IdempotencyKeyMalformed", "The idempotency key is empty."),
  TOO_SHORT("IdempotencyKeyMalformed", "The idempotency key is too short to be unique."),
  TOO_LONG("IdempotencyKeyMalformed", "The idempotency key is longer than the server takes."),
  UNSAFE_CHARACTERS(
      "IdempotencyKeyMalformed",
      "The idempotency key holds characters that may be refused or rewritten."),
  NOT_UUID(
      "IdempotencyKeyMalformed", "The idempotency key is not the UUID that the provider requires."),
  SENSITIVE_DATA("IdempotencyKeySensitive", "The idempotency key holds personal or card data."),
  REGENERATED_ON_RETRY(
      "IdempotencyKeyRegenerated",
      "The idempotency key differs between attempts of one operation."),
  MISSING_ON_RETRY(
      "IdempotencyKeyMissing",
      "A retried SDK write has no idempotency key, so the SDK draws a new one on each attempt."),
  KEY_REUSED("IdempotencyKeyReused", "One idempotency key serves different operations."),
  WEAK_SOURCE("IdempotencyKeyWeak", "The idempotency key comes from a source that repeats."),
  PAYLOAD_HASH(
      "IdempotencyKeyWeak",
      "The idempotency key is a digest of the request, so two equal payments become one."),
  UNREADABLE(null, "A file that names an idempotency key could not be read.");

  private final @Nullable String checkName;
  private final String summary;

  Rule(@Nullable String checkName, String summary) {
    this.checkName = checkName;
    this.summary = summary;
  }

  /** Returns the rule with this {@link #id()}. */
  public static Optional<Rule> withId(String id) {
    return Arrays.stream(values()).filter(rule -> rule.id().equals(id)).findFirst();
  }

  /** Returns the name that reports and settings use, such as {@code too_short}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the Error Prone check that reports this rule, or null if none does. */
  public @Nullable String checkName() {
    return checkName;
  }

  /** Returns one sentence that says what is wrong. */
  public String summary() {
    return summary;
  }

  /** Returns the path of the rule's page in the manual. */
  public String page() {
    return "docs/rules/" + id() + ".md";
  }
}
