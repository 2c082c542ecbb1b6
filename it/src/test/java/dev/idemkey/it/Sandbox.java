package dev.idemkey.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder outside the checkout, in which a test runs real programs. */
final class Sandbox {
  static final Path CHECKOUT = Path.of(System.getProperty("it.checkout")).normalize();
  static final String JAR = CHECKOUT.resolve("src/cli/target/idemkey.jar").toString();
  static final String JAVA = System.getProperty("java.home") + "/bin/java";
  static final String MAVEN = System.getProperty("maven.home");

  /** The local repository that holds this build's artifacts. */
  static final String REPOSITORY = System.getProperty("it.repository");

  static final String CLIENT = "src/main/java/shop/PaymentClient.java";
  static final String FIXTURE = "src/test/resources/charge.json";

  final Path folder;
  final Map<String, String> environment = new HashMap<>();

  record Run(int status, String output) {
    Run assertStatus(int expected) {
      assertThat(status).as(output).isEqualTo(expected);
      return this;
    }
  }

  Sandbox(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
  }

  static Sandbox withExample(Path folder) throws IOException {
    Sandbox sandbox = new Sandbox(folder);
    Path example = CHECKOUT.resolve("it/example");
    try (Stream<Path> files = Files.walk(example)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (!file.startsWith(example.resolve("target"))) {
          sandbox.write(example.relativize(file).toString(), Files.readString(file));
        }
      }
    }
    return sandbox;
  }

  /** Returns the first block of code in a language on a page of the manual. */
  static String recipe(String page, String language) throws IOException {
    Matcher block =
        Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
            .matcher(Files.readString(CHECKOUT.resolve(page)));
    assertThat(block.find()).as("%s has a block of %s", page, language).isTrue();
    return block.group(1);
  }

  void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  void replace(String name, String old, String replacement) throws IOException {
    String text = Files.readString(folder.resolve(name));
    assertThat(text).contains(old);
    write(name, text.replace(old, replacement));
  }

  Run maven(String home, String repository, String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(List.of(home + "/bin/mvn", "-B", "-Dmaven.repo.local=" + repository));
    command.addAll(List.of(arguments));
    return run(command.toArray(String[]::new));
  }

  Run run(String... command) throws Exception {
    Path log = Files.createTempFile("idemkey-it", ".log");
    Process process =
        builder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("%s ends", command[0]).isTrue();
      return new Run(
          process.exitValue(), new String(Files.readAllBytes(log), StandardCharsets.UTF_8));
    } finally {
      process.destroyForcibly();
      Files.delete(log);
    }
  }

  ProcessBuilder builder(String... command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    // The outer Maven's own, which would point the inner one at this checkout.
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("MAVEN_") && !name.equals("MAVEN_OPTS"));
    builder.environment().putAll(environment);
    return builder;
  }
}
