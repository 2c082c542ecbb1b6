package dev.idemkey.core;

import java.util.stream.Collectors;

/** Words the format rules, the same for test data, production code and {@code check}. */
public final class FormatMessages {
  private FormatMessages() {}

  /** Returns what is wrong with a key, to follow its name: "has 5 characters, fewer than 16". */
  public static String problem(Rule rule, KeyCheck check, KeyLimits limits) {
    Provider provider = limits.provider();
    return switch (rule) {
      case EMPTY -> "is empty";
      case TOO_SHORT ->
          has(check) + ", fewer than " + limit(limits.shortest(), provider.minLength(), provider);
      case TOO_LONG ->
          has(check) + ", more than " + limit(limits.longest(), provider.maxLength(), provider);
      case UNSAFE_CHARACTERS ->
          check.unsafeCharacters().stream()
              .map(character -> "'" + Printable.text(character) + "'")
              .collect(Collectors.joining(", ", "holds unsafe characters: ", ""));
      case NOT_UUID -> "is not a UUID, which " + provider.name() + " requires";
      case SENSITIVE_DATA -> "holds an email address or a card number";
      default -> throw new IllegalArgumentException("not a format rule: " + rule);
    };
  }

  /** Returns what the fault costs and what to do. */
  public static String advice(Rule rule, KeyLimits limits) {
    return switch (rule) {
      case EMPTY -> "A server refuses an empty key or takes it as none. Use a UUID.";
      case TOO_SHORT -> "Short keys collide, and the second payment is then dropped. Use a UUID.";
      case TOO_LONG ->
          "The server refuses the request or cuts the key. Keep it to "
              + limits.longest()
              + " characters.";
      case UNSAFE_CHARACTERS ->
          "Clients, proxies and servers refuse or rewrite these. Use letters, digits and hyphens.";
      case NOT_UUID -> "The provider refuses the request. Use a UUID.";
      case SENSITIVE_DATA ->
          "Keys are logged and shown in dashboards. Use a UUID or a surrogate id.";
      default -> throw new IllegalArgumentException("not a format rule: " + rule);
    };
  }

  private static String has(KeyCheck check) {
    return "has " + check.length() + (check.length() == 1 ? " character" : " characters");
  }

  private static String limit(int limit, int providersLimit, Provider provider) {
    return limit == providersLimit
        ? "the " + limit + " of " + provider.name()
        : Integer.toString(limit);
  }
}
