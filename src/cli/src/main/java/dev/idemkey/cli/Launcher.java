package dev.idemkey.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Starts the jar. A scan ends before the optimising compiler pays off, and on few cores that
 * compiler takes half the machine. A manifest cannot turn it off, so a second JVM does the scan.
 */
public final class Launcher {
  private static final List<String> FOR_A_SHORT_RUN =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData");
  private static final int MOST_CORES = 4;

  private Launcher() {}

  /** Runs a command and exits with its status. */
  public static void main(String[] args) throws InterruptedException {
    List<String> command = tunedCommand(args);
    if (!command.isEmpty()) {
      try {
        Process scan = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(scan::destroy));
        System.exit(scan.waitFor());
      } catch (IOException noSecondProcess) {
        // This one gives the same result.
      }
    }
    Main.main(args);
  }

  /** Returns nothing if a second JVM would not pay, or if the user has chosen the JVM's options. */
  private static List<String> tunedCommand(String[] args) {
    if (args.length == 0
        || !args[0].equals("verify")
        || Runtime.getRuntime().availableProcessors() > MOST_CORES
        || namesOpenFile(args)
        || System.getenv("JAVA_TOOL_OPTIONS") != null
        || System.getenv("JDK_JAVA_OPTIONS") != null
        || System.getenv("_JAVA_OPTIONS") != null) {
      return List.of();
    }
    String[] typed = ProcessHandle.current().info().arguments().orElse(new String[0]);
    if (typed.length == 0 || !typed[0].equals("-jar")) {
      return List.of();
    }
    List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
    command.addAll(FOR_A_SHORT_RUN);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of(args));
    return command;
  }

  /** A second process would not have the descriptor that a shell's {@code >(...)} names. */
  private static boolean namesOpenFile(String[] args) {
    return String.join(" ", args).contains("/fd/");
  }
}
