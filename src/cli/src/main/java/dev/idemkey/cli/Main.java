package dev.idemkey.cli;

import dev.idemkey.core.Printable;
import dev.idemkey.core.SettingsException;
import dev.idemkey.scanner.Failures;
import dev.idemkey.scanner.report.Manual;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The {@code idemkey} command. */
public final class Main {
  static final int PASSED = 0;
  static final int FAILED = 1;
  static final int WRONG_USE = 2;

  private Main() {}

  /** Runs a command and exits with its status. */
  public static void main(String[] args) {
    System.exit(run(args, Terminal.system()));
  }

  static int run(String[] args, Terminal terminal) {
    String problem;
    try {
      int status = dispatch(args, terminal);
      terminal.out().flush();
      return status;
    } catch (ParameterException e) {
      problem = Syntax.explain(e);
    } catch (SettingsException | InvalidPathException e) {
      problem = String.valueOf(e.getMessage());
    } catch (IOException e) {
      if ("Broken pipe".equals(e.getMessage())) {
        return WRONG_USE; // The reader has seen enough, as head does.
      }
      problem = Failures.describe(e);
    } catch (OutOfMemoryError e) {
      problem = "out of memory; give Java more, as in: java -Xmx1g -jar idemkey.jar";
    } catch (RuntimeException | StackOverflowError e) {
      // Its message may quote a file, and status 1 would pass for findings.
      StackTraceElement[] trace = e.getStackTrace();
      problem =
          "internal error: "
              + e.getClass().getName()
              + (trace.length == 0 ? "" : " in " + trace[0]);
    }
    terminal.err().println("idemkey: " + Printable.text(problem));
    return WRONG_USE;
  }

  private static int dispatch(String[] args, Terminal terminal) throws IOException {
    ParseResult all = Syntax.parser(args).parseArgs(args);
    ParseResult parsed = all.hasSubcommand() ? all.subcommand() : all;
    CommandLine command = parsed.commandSpec().commandLine();
    if (parsed.isVersionHelpRequested() || all.isVersionHelpRequested()) {
      terminal.out().write("idemkey " + Manual.version() + "\n");
      return PASSED;
    }
    if (parsed.isUsageHelpRequested() || all.isUsageHelpRequested()) {
      command.usage(new PrintWriter(terminal.out()), terminal.colour() ? Ansi.ON : Ansi.OFF);
      return PASSED;
    }
    if (!all.hasSubcommand()) {
      command.usage(terminal.err(), Ansi.OFF);
      return WRONG_USE;
    }
    Commands commands = new Commands(parsed, terminal);
    return switch (command.getCommandName()) {
      case "verify" -> commands.verify();
      case "baseline" -> commands.baseline();
      case "fix" -> commands.fix();
      case "check" -> commands.check();
      case "generate" -> commands.generate();
      default -> commands.explain();
    };
  }
}
