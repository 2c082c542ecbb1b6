package dev.idemkey.it;

import static dev.idemkey.it.Sandbox.JAR;
import static dev.idemkey.it.Sandbox.JAVA;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged jar, as a process of its own. */
class JarIT {
  @TempDir Path folder;

  @Test
  void showsBothFindingsOfTheExample() throws Exception {
    String output =
        Sandbox.withExample(folder).run(JAVA, "-jar", JAR, "verify").assertStatus(1).output();

    assertThat(output).contains("[regenerated_on_retry]", "[too_short]").doesNotContain("\033");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "sarif"})
  @EnabledOnOs(OS.LINUX)
  void outputIsTheSameForAnyThreadCountLocaleZoneAndCharset(String format) throws Exception {
    Sandbox project = Sandbox.withExample(folder);
    for (int i = 0; i < 50; i++) {
      project.write("src/test/resources/" + i + ".YAML", "IDEMPOTENCY-KEY: cl\u00e9-" + i);
    }
    // The shell names the file, as this JVM may run in a locale that cannot.
    String odd = "\"$(printf 'src/test/resources/caf\\303\\251 #1%%.yaml')\"";
    project.run("sh", "-c", "echo 'Idempotency-Key: k' > " + odd).assertStatus(0);

    project.environment.put("LC_ALL", "C.UTF-8");
    String usual =
        project
            .run(JAVA, "-XX:ActiveProcessorCount=1", "-jar", JAR, "verify", "--format", format)
            .output();
    assertThat(project.run(JAVA, "-jar", JAR, "verify", "--format", format).output())
        .isEqualTo(usual);
    project.environment.put("LC_ALL", "C");
    String other =
        project
            .run(
                JAVA,
                "-XX:ActiveProcessorCount=8",
                "-Duser.language=tr",
                "-Duser.timezone=Asia/Kathmandu",
                "-Dfile.encoding=ISO-8859-1",
                "-jar",
                JAR,
                "verify",
                "--format",
                format)
            .output();
    project.run(JAVA, "-jar", JAR, "baseline").assertStatus(0);
    project.environment.put("LC_ALL", "C.UTF-8");
    project.run(JAVA, "-jar", JAR, "verify").assertStatus(0);
    project.run("rm", "-r", "src").assertStatus(0);

    assertThat(other)
        .isEqualTo(usual)
        .containsAnyOf("caf\u00e9 #1%.yaml", "caf%C3%A9%20%231%25.yaml");
  }

  @Test
  void saysSoOnARuntimeWithNoCompiler() throws Exception {
    String output =
        Sandbox.withExample(folder)
            .run(JAVA, "--limit-modules", "java.se", "-jar", JAR, "verify")
            .assertStatus(1)
            .output();

    assertThat(output).contains("compiler", "[unreadable]", "[too_short]").doesNotContain("\tat ");
  }
}
