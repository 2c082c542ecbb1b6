package dev.idemkey.core;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The settings, defined once for the properties file, Maven, the command line and Error Prone. */
public enum Setting {
  MIN_LENGTH("minLength", "16", "The fewest characters of a literal key."),
  MAX_LENGTH("maxLength", "255", "The most characters of a key."),
  EXTRA_CHARACTERS("extraCharacters", "", "Characters allowed beside A-Z a-z 0-9 - . _ ~"),
  PROVIDER("provider", "", "A provider whose documented limits apply as well, such as adyen."),
  CODE("code", "true", "Whether verify checks production code; false leaves it to Error Prone."),
  FAIL_ON("failOn", "error", "The findings that fail the build: error, warning or never."),
  INCLUDES("includes", "", "Globs of further files to read as test data, separated by commas."),
  EXCLUDES("excludes", "", "Globs of files to leave out, separated by commas."),
  KEY_NAMES("keyNames", "", "Your own names of key headers and fields, separated by commas."),
  KEY_METHODS("keyMethods", "", "Your own methods that take a key, as Type#method:position."),
  RETRY_WRAPPERS("retryWrappers", "", "Your own retries, as Type#method or @Annotation.");

  /** Followed by a rule's id, it sets that rule to error, warning or off. */
  public static final String SEVERITY_PREFIX = "severity.";

  private final String key;
  private final String defaultValue;
  private final String description;

  Setting(String key, String defaultValue, String description) {
    this.key = key;
    this.defaultValue = defaultValue;
    this.description = description;
  }

  /** Returns the name of every setting, the severities included. */
  public static List<String> allKeys() {
    return Stream.concat(
            Arrays.stream(values()).map(Setting::key),
            Arrays.stream(Rule.values()).map(rule -> SEVERITY_PREFIX + rule.id()))
        .toList();
  }

  /** Returns the name in {@code idemkey.properties}. */
  public String key() {
    return key;
  }

  /** Returns the value that holds when none is set. */
  public String defaultValue() {
    return defaultValue;
  }

  /** Returns one sentence for help texts. */
  public String description() {
    return description;
  }
}
