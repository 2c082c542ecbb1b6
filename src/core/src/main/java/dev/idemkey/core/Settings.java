package dev.idemkey.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** One checked set of {@link Setting} values. */
public final class Settings {
  private static final String METHOD = "[\\w.$]+#[\\w$]+";

  private final Map<String, String> values;
  private final Map<Rule, Severity> severities = new EnumMap<>(Rule.class);
  private final KeyLimits limits;
  private final KeyNames keyNames;

  /**
   * Takes values by their names in {@code idemkey.properties}.
   *
   * @throws SettingsException if a name is unknown or a value impossible
   */
  public Settings(Map<String, String> values) {
    this.values = Map.copyOf(values);
    new TreeMap<>(values).forEach(this::accept);
    oneOf(Setting.CODE.key(), text(Setting.CODE), List.of("true", "false"));
    oneOf(Setting.FAIL_ON.key(), text(Setting.FAIL_ON), List.of("error", "warning", "never"));
    eachMatches(Setting.KEY_NAMES, ".*\\p{L}.*", "a name");
    eachMatches(Setting.KEY_METHODS, METHOD + "(:[1-9]\\d?)?", "Type#method:position");
    eachMatches(Setting.RETRY_WRAPPERS, METHOD + "|@[\\w.$]+", "Type#method or @Annotation");
    limits = readLimits();
    List<String> names = new ArrayList<>(list(Setting.KEY_NAMES));
    names.addAll(Providers.fieldsOf(text(Setting.PROVIDER).toLowerCase(Locale.ROOT)));
    keyNames = new KeyNames(names);
  }

  /** Returns the settings that hold when nothing is set. */
  public static Settings defaults() {
    return new Settings(Map.of());
  }

  /** Returns the limits for a key whose place names no provider. */
  public KeyLimits limits() {
    return limits;
  }

  /** Returns the limits for a key under this header or field name. */
  public KeyLimits limitsFor(String keyName) {
    return Providers.ofHeader(keyName).map(this::limitsFor).orElse(limits);
  }

  /** Returns the limits for a key whose place names a provider, which the setting may narrow. */
  public KeyLimits limitsFor(Provider provider) {
    return limits.provider().name().startsWith(provider.name() + "-")
        ? limits
        : limits.withProvider(provider);
  }

  /** Returns the matcher of key names, with the team's own. */
  public KeyNames keyNames() {
    return keyNames;
  }

  /** Returns the severity that is set for a rule, or else the usual one for the finding's place. */
  public Severity severity(Rule rule, Severity usual) {
    return severities.getOrDefault(rule, rule == Rule.PAYLOAD_HASH ? Severity.OFF : usual);
  }

  /** Returns whether a finding of this severity fails the build. */
  public boolean fails(Severity severity) {
    return switch (text(Setting.FAIL_ON).toLowerCase(Locale.ROOT)) {
      case "error" -> severity == Severity.ERROR;
      case "warning" -> severity != Severity.OFF;
      default -> false;
    };
  }

  /** Returns whether {@code verify} checks production code. */
  public boolean code() {
    return Boolean.parseBoolean(text(Setting.CODE));
  }

  /** Returns the items of a setting that holds a list. A comma inside braces does not separate. */
  public List<String> list(Setting setting) {
    String text = text(setting);
    return text.isEmpty()
        ? List.of()
        : Arrays.stream(text.split("[,\\n](?![^{]*})", -1))
            .map(String::strip)
            .filter(item -> !item.isEmpty())
            .toList();
  }

  private String text(Setting setting) {
    return values.getOrDefault(setting.key(), setting.defaultValue()).strip();
  }

  private void accept(String key, String value) {
    if (!Setting.allKeys().contains(key)) {
      throw new SettingsException(
          "unknown setting '"
              + key
              + "'; did you mean '"
              + Spelling.nearest(key, Setting.allKeys())
              + "'?");
    }
    if (key.startsWith(Setting.SEVERITY_PREFIX)) {
      oneOf(key, value.strip(), List.of("error", "warning", "off"));
      severities.put(
          Rule.withId(key.substring(Setting.SEVERITY_PREFIX.length())).orElseThrow(),
          Severity.valueOf(value.strip().toUpperCase(Locale.ROOT)));
    }
  }

  private KeyLimits readLimits() {
    int min = number(Setting.MIN_LENGTH);
    int max = number(Setting.MAX_LENGTH);
    Provider provider = readProvider();
    if (Math.max(min, provider.minLength()) > Math.min(max, provider.maxLength())) {
      throw new SettingsException(
          "no key can meet minLength "
              + min
              + " and maxLength "
              + max
              + (min <= max ? " with provider " + provider.name() : ""));
    }
    return new KeyLimits(
        min, max, values.getOrDefault(Setting.EXTRA_CHARACTERS.key(), ""), provider);
  }

  private Provider readProvider() {
    String name = text(Setting.PROVIDER).toLowerCase(Locale.ROOT);
    if (name.isEmpty()) {
      return Provider.NONE;
    }
    return Providers.named(name)
        .orElseThrow(
            () ->
                new SettingsException(
                    "unknown provider '"
                        + name
                        + "'; did you mean '"
                        + Spelling.nearest(name, Providers.names())
                        + "'?"));
  }

  private int number(Setting setting) {
    String text = text(setting);
    if (!text.matches("0*[1-9]\\d{0,8}")) {
      throw impossible(setting.key(), text, "a whole number from 1");
    }
    return Integer.parseInt(text);
  }

  private void eachMatches(Setting setting, String form, String expected) {
    for (String item : list(setting)) {
      if (!item.matches(form)) {
        throw impossible(setting.key(), item, expected);
      }
    }
  }

  private static void oneOf(String key, String value, List<String> allowed) {
    if (!allowed.contains(value.toLowerCase(Locale.ROOT))) {
      throw impossible(key, value, "one of " + String.join(", ", allowed));
    }
  }

  private static SettingsException impossible(String key, String value, String expected) {
    return new SettingsException(
        "setting " + key + " must be " + expected + ", not '" + value + "'");
  }
}
