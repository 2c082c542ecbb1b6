package dev.idemkey.scanner.report;

import dev.idemkey.core.Rule;
import dev.idemkey.core.SettingsException;
import dev.idemkey.core.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/** What the jar says about itself: its version, and the manual's page for each rule. */
public final class Manual {
  private Manual() {}

  /** Returns idemkey's version. */
  public static String version() {
    return resource("version.txt").strip();
  }

  /** Returns each rule with its summary, one a line. */
  public static String rules() {
    return Arrays.stream(Rule.values())
        .map(rule -> String.format(Locale.ROOT, "%-21s %s\n", rule.id(), rule.summary()))
        .collect(Collectors.joining());
  }

  /**
   * Returns the page of a rule, or the pages of an Error Prone check's rules.
   *
   * @throws SettingsException if there is none of that name
   */
  public static String explain(String name) {
    String id = name.toLowerCase(Locale.ROOT).replace('-', '_');
    String pages =
        Arrays.stream(Rule.values())
            .filter(rule -> rule.id().equals(id) || name.equals(rule.checkName()))
            .map(Manual::page)
            .collect(Collectors.joining("\n"));
    if (pages.isEmpty()) {
      List<String> ids = Arrays.stream(Rule.values()).map(Rule::id).toList();
      throw new SettingsException(
          "unknown rule '" + name + "'; did you mean '" + Spelling.nearest(name, ids) + "'?");
    }
    return pages;
  }

  static String page(Rule rule) {
    return resource(rule.page());
  }

  static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(Manual.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
