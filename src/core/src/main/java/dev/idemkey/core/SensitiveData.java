package dev.idemkey.core;

import java.util.regex.Pattern;

/** Finds email addresses and card numbers in text. */
public final class SensitiveData {
  // Bounded, and anchored at the start of a run, so that the cost is linear in any text.
  private static final Pattern EMAIL =
      Pattern.compile("(?<![\\w.%+-])[\\w.%+-]++@(?:[A-Za-z0-9-]{1,63}+\\.){1,8}[A-Za-z]{2,24}+");
  private static final Pattern CARD =
      Pattern.compile(
          "(?<![0-9A-Za-z])[2-6]\\d{3}([ -])\\d{4,6}\\1\\d{4,5}(?:\\1\\d{4})?(?![0-9A-Za-z]|-\\p{XDigit}{4})|(?<!\\d)[2-6]\\d{12,18}+(?!\\d)");
  // The first digits and lengths that card networks issue. A Luhn test alone passes one timestamp
  // in ten.
  private static final Pattern ISSUED =
      Pattern.compile(
          "4\\d{12}(?:\\d{3}){0,2}|(?:5\\d|2[2-7])\\d{14}|3[47]\\d{13}|3[0689]\\d{12,14}|(?:35|6\\d)\\d{14,17}");
  private static final int FEWEST_CARD_DIGITS = 13;

  private SensitiveData() {}

  /** Returns whether the text holds an email address or a card number. */
  public static boolean occursIn(String text) {
    return !mask(text).equals(text);
  }

  /** Returns the text, at the same length, with stars for each email address and card number. */
  public static String mask(String text) {
    String masked =
        text.indexOf('@') < 0
            ? text
            : EMAIL.matcher(text).replaceAll(email -> stars(email.group()));
    if (!mayHoldCard(masked)) {
      return masked;
    }
    return CARD.matcher(masked)
        .replaceAll(
            number ->
                isCard(number.group()) && !insideHex(masked, number.start(), number.end())
                    ? stars(number.group())
                    : number.group());
  }

  private static boolean mayHoldCard(String text) {
    int digits = 0;
    for (int i = 0; i < text.length() && digits < FEWEST_CARD_DIGITS; i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9') {
        digits++;
      } else if (c != ' ' && c != '-') {
        digits = 0;
      }
    }
    return digits >= FEWEST_CARD_DIGITS;
  }

  /** Random hexadecimal keys and UUIDs hold long runs of digits by chance. */
  private static boolean insideHex(String text, int start, int end) {
    int from = start;
    int to = end;
    while (from > 0 && start - from < 32 && isHexOrHyphen(text.charAt(from - 1))) {
      from--;
    }
    while (to < text.length() && to - end < 32 && isHexOrHyphen(text.charAt(to))) {
      to++;
    }
    String run = text.substring(from, to);
    return run.matches(
            ".*(?:\\p{XDigit}{24}|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}).*")
        && !(run.contains("-")
            && isWholePart(text, start, end)
            && text.substring(start, end).indexOf('-') < 0);
  }

  private static boolean isWholePart(String text, int start, int end) {
    return (start == 0 || Character.digit(text.charAt(start - 1), 16) < 0)
        && (end == text.length() || Character.digit(text.charAt(end), 16) < 0);
  }

  private static boolean isHexOrHyphen(char c) {
    return c == '-' || Character.digit(c, 16) >= 0;
  }

  private static boolean isCard(String number) {
    String digits = number.replace(" ", "").replace("-", "");
    int sum = 0;
    for (int i = 0; i < digits.length(); i++) {
      int digit = digits.charAt(digits.length() - 1 - i) - '0';
      int weighted = i % 2 == 0 ? digit : digit * 2;
      sum += weighted / 10 + weighted % 10;
    }
    return sum % 10 == 0 && ISSUED.matcher(digits).matches();
  }

  private static String stars(String secret) {
    return "*".repeat(secret.length());
  }
}
