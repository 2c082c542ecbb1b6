package dev.idemkey.it;

import static dev.idemkey.it.Sandbox.CLIENT;
import static dev.idemkey.it.Sandbox.FIXTURE;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens the example in the Eclipse JDT language server, which VS Code runs, with no network. */
@Tag("ide")
class IdeIT {
  private final Editor editor = new Editor();
  @TempDir Path folder;

  /** Keeps what an editor would show for each file. */
  public static final class Editor {
    private final Map<String, List<Diagnostic>> shown = new ConcurrentHashMap<>();

    private final List<Object> log = new CopyOnWriteArrayList<>();

    @JsonNotification("window/logMessage")
    public void log(MessageParams message) {
      log.add(message.getMessage());
    }

    @JsonNotification("language/status")
    public void status(Object status) {
      log.add(status);
    }

    @JsonNotification("textDocument/publishDiagnostics")
    public void show(PublishDiagnosticsParams file) {
      shown.put(Path.of(URI.create(file.getUri())).getFileName().toString(), file.getDiagnostics());
    }
  }

  @Test
  void markersArriveAndGoWhenTheFilesAreRepaired() throws Exception {
    Sandbox project = Sandbox.withExample(folder.resolve("shop"));
    String broken = Files.readString(project.folder.resolve(CLIENT));
    // The server is offline, so Maven fetches the plugins first.
    project
        .maven(Sandbox.MAVEN, Sandbox.REPOSITORY, "test-compile", "-Didemkey.skip")
        .assertStatus(0);
    Process process = start(project);
    try {
      LanguageServer server = connect(process, project);
      await(
          "PaymentClient.java",
          marks ->
              marks.stream()
                  .anyMatch(mark -> mark.matches("24: Warning .*regenerated_on_retry.*")));
      await("pom.xml", marks -> marks.stream().anyMatch(mark -> mark.contains("charge.json:4: ")));

      project.run(Sandbox.JAVA, "-jar", Sandbox.JAR, "fix").assertStatus(0);
      save(server, project, CLIENT);
      save(server, project, FIXTURE);
      await("PaymentClient.java", List::isEmpty);
      await("pom.xml", List::isEmpty);

      project.write(CLIENT, broken);
      save(server, project, CLIENT);
      await("PaymentClient.java", marks -> marks.size() == 1);
    } finally {
      process.destroyForcibly().waitFor();
    }
  }

  private Process start(Sandbox project) throws Exception {
    Sandbox home = new Sandbox(folder);
    home.write(
        "settings.xml",
        "<settings><localRepository>"
            + Sandbox.REPOSITORY
            + "</localRepository><offline>true</offline></settings>");
    // Without a fresh list, the server downloads that of Gradle's versions.
    home.write("cache/tooling/gradle/versions.json", "[]");
    project.environment.put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    project.environment.put(
        "JAVA_HOME", System.getProperty("it.jdk25", System.getProperty("java.home")));
    return project
        .builder(
            System.getProperty("it.jdtls", "jdtls"),
            "-data",
            folder.resolve("workspace").toString(),
            "-configuration",
            folder.resolve("configuration").toString())
        .redirectError(folder.resolve("server.log").toFile())
        .start();
  }

  @SuppressWarnings({"deprecation", "FutureReturnValueIgnored"}) // The server reads rootUri.
  private LanguageServer connect(Process process, Sandbox project) throws Exception {
    Launcher<LanguageServer> launcher =
        Launcher.createLauncher(
            editor, LanguageServer.class, process.getInputStream(), process.getOutputStream());
    launcher.startListening();
    InitializeParams start = new InitializeParams();
    start.setRootUri(project.folder.toUri().toString());
    start.setCapabilities(new ClientCapabilities());
    start.setInitializationOptions(
        Map.of(
            "settings",
            Map.of(
                "java.import.maven.offline.enabled", true,
                "java.import.gradle.enabled", false,
                "java.configuration.maven.userSettings",
                    folder.resolve("settings.xml").toString())));
    LanguageServer server = launcher.getRemoteProxy();
    server.initialize(start).get(2, TimeUnit.MINUTES);
    server.initialized(new InitializedParams());
    return server;
  }

  private static void save(LanguageServer server, Sandbox project, String file) {
    FileEvent change =
        new FileEvent(project.folder.resolve(file).toUri().toString(), FileChangeType.Changed);
    server
        .getWorkspaceService()
        .didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of(change)));
  }

  private void await(String file, Predicate<List<String>> expected) throws InterruptedException {
    long start = System.nanoTime();
    for (int tries = 0; tries < 1200 && !expected.test(marks(file)); tries++) {
      Thread.sleep(50);
    }
    assertThat(expected.test(marks(file)))
        .as("%s among %s%n%s", file, editor.shown, editor.log)
        .isTrue();
    System.out.printf(
        "%s after %d ms: %s%n", file, (System.nanoTime() - start) / 1_000_000, marks(file));
  }

  private List<String> marks(String file) {
    return editor.shown.getOrDefault(file, List.of()).stream()
        .filter(mark -> mark.getMessage().contains("idemkey"))
        .map(
            mark ->
                (mark.getRange().getStart().getLine() + 1)
                    + ": "
                    + mark.getSeverity()
                    + " "
                    + mark.getMessage())
        .toList();
  }
}
