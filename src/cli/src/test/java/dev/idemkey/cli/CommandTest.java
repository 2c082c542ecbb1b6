package dev.idemkey.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Runs the command line in a folder of its own. */
abstract class CommandTest {
  static final String GOOD_KEY = "3f2b8c1e-7a4d-4e9b-b6c5-0d1a2e3f4a5b";
  static final String FIXTURE = "src/test/resources/pay.json";
  static final String CLIENT = "src/main/java/shop/PaymentClient.java";

  @TempDir Path folder;

  record Run(int status, String out, String err) {
    JsonNode json() throws IOException {
      return new ObjectMapper().readTree(out);
    }
  }

  Run run(String... args) {
    return runWith(new byte[0], false, args);
  }

  Run runWith(byte[] input, boolean onTerminal, String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(input),
            out,
            new PrintWriter(err),
            folder,
            onTerminal,
            onTerminal);
    return new Run(Main.run(args, terminal), out.toString(), err.toString());
  }

  /** Returns what verify finds, each as its file and rule. */
  List<String> findings(String... args) throws IOException {
    List<String> all = new ArrayList<>(List.of("verify", "--format", "json"));
    all.addAll(List.of(args));
    List<String> findings = new ArrayList<>();
    for (JsonNode finding : run(all.toArray(String[]::new)).json().required("findings")) {
      findings.add(finding.get("file").asText() + " " + finding.get("rule").asText());
    }
    return findings;
  }

  Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text, UTF_8);
  }

  String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  /** Writes a fixture with one key on each line from the second. */
  Path fixture(String name, String... keys) throws IOException {
    List<String> lines = new ArrayList<>();
    for (String key : keys) {
      lines.add("{\"token\": \"s3cret\", \"idempotencyKey\": \"" + key + "\"}");
    }
    return write(name, "[\n" + String.join(",\n", lines) + "\n]\n");
  }

  /** Returns the example's client, which draws its key on line 24, inside the retry loop. */
  static String retryingClient() throws IOException {
    return Files.readString(Path.of("../../it/example", CLIENT));
  }
}
