package dev.idemkey.cli;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a command has of the world around it.
 *
 * @param interactive whether a person watches the output
 */
record Terminal(
    InputStream in, Writer out, PrintWriter err, Path folder, boolean interactive, boolean colour) {

  /** Returns this process's own, which writes UTF-8 in any locale. */
  static Terminal system() {
    boolean interactive = isTerminal(System.console()) && !"dumb".equals(System.getenv("TERM"));
    return new Terminal(
        System.in,
        writer(FileDescriptor.out),
        new PrintWriter(writer(FileDescriptor.err), true),
        Path.of("").toAbsolutePath(),
        interactive,
        interactive && System.getenv().getOrDefault("NO_COLOR", "").isEmpty());
  }

  Path resolve(String path) {
    return folder.resolve(path).normalize();
  }

  private static Writer writer(FileDescriptor descriptor) {
    return new BufferedWriter(
        new OutputStreamWriter(new FileOutputStream(descriptor), StandardCharsets.UTF_8));
  }

  /** JDK 22 to 24 have a console for redirected output too, and a method that tells. */
  private static boolean isTerminal(@Nullable Console console) {
    try {
      return console != null && (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJdk) {
      return true;
    }
  }
}
