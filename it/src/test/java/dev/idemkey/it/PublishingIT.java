package dev.idemkey.it;

import static dev.idemkey.it.Sandbox.MAVEN;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Releases the last commit from two fresh clones, and uses it as a stranger would. */
@Tag("publishing")
class PublishingIT {
  @TempDir Path folder;

  @Test
  void theJarsAreReproducibleAndServeAProjectWithAnEmptyLocalRepository() throws Exception {
    Path published = release("first");
    List<Path> jars = jars(published);
    List<Path> again = jars(release("second"));

    // A jar, sources and Javadoc for each of six modules, and the runnable jar.
    assertThat(jars).hasSize(19).hasSameSizeAs(again);
    for (int i = 0; i < jars.size(); i++) {
      assertThat(Files.mismatch(jars.get(i), again.get(i))).as("%s", jars.get(i)).isEqualTo(-1);
    }

    Sandbox project = Sandbox.withExample(folder.resolve("shop"));
    String repository = "<id>published</id><url>" + published.toUri() + "</url>";
    project.replace(
        "pom.xml",
        "<build>",
        ("<repositories><repository>%s</repository></repositories>"
                + "<pluginRepositories><pluginRepository>%s</pluginRepository></pluginRepositories><build>")
            .formatted(repository, repository));
    String output =
        project.maven(MAVEN, folder.resolve("empty").toString(), "test").assertStatus(1).output();

    assertThat(output).contains("[IdempotencyKeyRegenerated]", "[too_short]");
  }

  private Path release(String name) throws Exception {
    Sandbox clone = new Sandbox(folder.resolve(name));
    Path published = folder.resolve(name + "-repository");
    clone.run("git", "clone", "-q", Sandbox.CHECKOUT.toString(), ".").assertStatus(0);
    clone
        .maven(
            MAVEN,
            System.getProperty("it.outerRepository"),
            "deploy",
            "-Prelease",
            "-DskipTests",
            "-Dmaven.install.skip",
            "-DaltDeploymentRepository=published::" + published.toUri())
        .assertStatus(0);
    return published;
  }

  private static List<Path> jars(Path repository) throws IOException {
    try (Stream<Path> files = Files.walk(repository)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }
}
