package dev.idemkey.cli;

import dev.idemkey.core.Names;
import dev.idemkey.core.SensitiveData;
import dev.idemkey.core.Setting;
import dev.idemkey.core.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The commands and their options. They are built by hand: annotations slow a cold start. */
final class Syntax {
  private static final List<String> COMMANDS =
      List.of("verify", "baseline", "fix", "check", "generate", "explain");
  private static final List<Setting> KEY_LIMITS =
      List.of(Setting.MIN_LENGTH, Setting.MAX_LENGTH, Setting.EXTRA_CHARACTERS, Setting.PROVIDER);
  private static final List<Setting> LISTS =
      List.of(
          Setting.INCLUDES,
          Setting.EXCLUDES,
          Setting.KEY_NAMES,
          Setting.KEY_METHODS,
          Setting.RETRY_WRAPPERS);
  private static final String SEVERITY = "--severity";

  private Syntax() {}

  /** Returns a parser, which knows only the command that these arguments name if they name one. */
  static CommandLine parser(String[] args) {
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    CommandSpec root =
        command(
            "idemkey",
            "Checks that a retried payment keeps one well-formed idempotency key.",
            "idemkey verify                       check the project in this folder",
            "idemkey baseline                     accept today's findings",
            "idemkey fix --dry-run                show the repairs",
            "idemkey check order-1                check one key",
            "idemkey explain regenerated_on_retry",
            "idemkey verify --help");
    root.usageMessage()
        .exitCodeListHeading("%nExit status:%n")
        .exitCodeList(
            new TreeMap<>(
                Map.of("0", "Passed", "1", "Findings that fail", "2", "Wrong use or settings")));
    for (String name :
        args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS) {
      root.addSubcommand(name, subcommand(name));
    }
    // A key may start with @, and must not be taken for a file of arguments.
    return new CommandLine(root).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
  }

  /** Returns the settings that the options give, by their names in the properties file. */
  static Map<String, String> settings(ParseResult parsed) {
    Map<String, String> values = new TreeMap<>();
    for (Setting setting : Setting.values()) {
      OptionSpec option = parsed.matchedOption(optionName(setting));
      if (option != null) {
        List<String> given = option.stringValues();
        values.put(
            setting.key(),
            LISTS.contains(setting) ? String.join(",", given) : given.get(given.size() - 1));
      }
    }
    for (Map.Entry<String, String> rule :
        parsed.matchedOptionValue(SEVERITY, Map.<String, String>of()).entrySet()) {
      values.put(Setting.SEVERITY_PREFIX + rule.getKey(), rule.getValue());
    }
    return values;
  }

  /** Returns what is wrong with the arguments, and the nearest right word. */
  static String explain(ParameterException problem) {
    CommandSpec command = problem.getCommandLine().getCommandSpec();
    String message = String.valueOf(problem.getMessage());
    if (problem instanceof UnmatchedArgumentException unmatched
        && !unmatched.getUnmatched().isEmpty()) {
      String word = unmatched.getUnmatched().get(0).split("=", -1)[0];
      if (word.startsWith("-")) {
        List<String> known = new ArrayList<>(command.optionsMap().keySet());
        known.removeIf(name -> !name.startsWith("--"));
        message = unknown("option", word, known);
      } else if (command.parent() == null) {
        message = unknown("command", word, COMMANDS);
      }
    }
    return SensitiveData.mask(message) + " (see " + command.qualifiedName() + " --help)";
  }

  private static String unknown(String kind, String word, List<String> known) {
    return "unknown "
        + kind
        + " '"
        + word
        + "'; did you mean '"
        + Spelling.nearest(word, known)
        + "'?";
  }

  private static CommandSpec subcommand(String name) {
    return switch (name) {
      case "verify" ->
          reading(
                  command(
                      name,
                      "Checks test data and production code.",
                      "idemkey verify",
                      "idemkey verify src/test/resources/pay.json",
                      "idemkey verify --format sarif --output idemkey.sarif",
                      "idemkey verify --fail-on warning --severity too_short=off"),
                  "0..*")
              .addOption(
                  option("--format", "FORMAT", "text (default), json, sarif, gitlab or html."))
              .addOption(
                  option("--output", "FILE", "Writes the report there, and prints the text."));
      case "baseline" ->
          reading(
              command(
                  name, "Accepts today's findings, in idemkey-baseline.txt.", "idemkey baseline"),
              "0..1");
      case "fix" ->
          reading(
                  command(
                      name,
                      "Repairs malformed test keys, and keys drawn inside a retry.",
                      "idemkey fix --dry-run",
                      "idemkey fix"),
                  "0..1")
              .addOption(flag("Prints a diff and changes nothing.", "--dry-run").build());
      case "check" ->
          withSettings(
                  command(
                      name,
                      "Checks keys, or each line of standard input.",
                      "idemkey check 'order 1'",
                      "idemkey check --provider adyen --format text < keys.txt"),
                  KEY_LIMITS)
              .addPositional(words("KEY", "0..*", "Put -- before a key that starts with a hyphen."))
              .addOption(
                  option("--format", "FORMAT", "json (default), one object a line, or text."));
      case "generate" ->
          command(name, "Draws keys: version 4 UUIDs.", "idemkey generate --count 3")
              .addOption(option("--count", "N", "How many. Default: 1."));
      default ->
          command(name, "Prints a rule's page, or lists the rules.", "idemkey explain too_short")
              .addPositional(words("RULE", "0..1", "A rule, or an Error Prone check."));
    };
  }

  private static CommandSpec reading(CommandSpec command, String arity) {
    return withSettings(command, List.of(Setting.values()))
        .addPositional(words("PATH", arity, "A folder or a file. Default: this folder."))
        .addOption(
            OptionSpec.builder(SEVERITY)
                .type(Map.class)
                .auxiliaryTypes(String.class, String.class)
                .paramLabel("RULE=LEVEL")
                .description("Sets a rule to error, warning or off.")
                .build())
        .addOption(
            option("--encoding", "CHARSET", "Of files with no byte order mark. Default: UTF-8."));
  }

  private static CommandSpec withSettings(CommandSpec command, List<Setting> settings) {
    for (Setting setting : settings) {
      String usual =
          setting.defaultValue().isEmpty() ? "" : " Default: " + setting.defaultValue() + ".";
      String label = LISTS.contains(setting) ? "LIST" : "VALUE";
      command.addOption(option(optionName(setting), label, setting.description() + usual));
    }
    return command;
  }

  private static String optionName(Setting setting) {
    return "--" + String.join("-", Names.words(setting.key()));
  }

  private static CommandSpec command(String name, String description, String... examples) {
    CommandSpec command = CommandSpec.create().name(name);
    command
        .usageMessage()
        .description(description)
        .abbreviateSynopsis(true)
        .longOptionsMaxWidth(26)
        .width(100)
        .footerHeading("%nExamples:%n")
        .footer("  " + String.join("%n  ", examples));
    return command
        .addOption(flag("Prints this help.", "-h", "--help").usageHelp(true).build())
        .addOption(flag("Prints the version.", "-V", "--version").versionHelp(true).build());
  }

  private static OptionSpec option(String name, String label, String description) {
    return OptionSpec.builder(name)
        .type(String.class)
        .paramLabel(label)
        .description(description)
        .build();
  }

  private static OptionSpec.Builder flag(String description, String... names) {
    return OptionSpec.builder(names).type(boolean.class).description(description);
  }

  private static PositionalParamSpec words(String label, String arity, String description) {
    return PositionalParamSpec.builder()
        .type(String[].class)
        .index(arity.equals("0..1") ? "0" : "*")
        .arity(arity)
        .paramLabel(label)
        .description(description)
        .build();
  }
}
