package dev.idemkey.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Builds the example with each toolchain that docs/compatibility.md lists. */
@Tag("compatibility")
class CompatibilityIT {
  private static final String WARNING = "[IdempotencyKeyRegenerated]";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "3.8.7, 17, 2.36.0",
    "3.8.7, 25, 2.53.0",
    "3.9.16, 17, 2.42.0",
    "3.9.16, 25, 2.42.0",
    "4.0.0-rc-4, 17, 2.42.0",
    "4.0.0-rc-4, 25, 2.53.0",
  })
  void maven(String maven, int jdk, String errorProne) throws Exception {
    Sandbox project = example(jdk, errorProne);
    String home = System.getProperty("it.mavens") + "/apache-maven-" + maven;

    String bound = project.maven(home, Sandbox.REPOSITORY, "-V", "test").assertStatus(1).output();
    String repaired =
        project
            .maven(home, Sandbox.REPOSITORY, "idemkey:fix", "idemkey:verify")
            .assertStatus(0)
            .output();

    assertThat(bound)
        .contains(
            "Apache Maven " + maven,
            "Java version: " + jdk,
            WARNING,
            "[regenerated_on_retry]",
            "[too_short]");
    assertThat(repaired).contains("Repaired 2 keys", "0 errors, 0 warnings");
  }

  @ParameterizedTest
  @CsvSource({"17, 2.42.0", "25, 2.53.0"})
  void lombok(int jdk, String errorProne) throws Exception {
    Sandbox project = example(jdk, errorProne);
    String lombok =
        "<groupId>org.projectlombok</groupId><artifactId>lombok</artifactId><version>1.18.48</version>";
    project.replace(
        "pom.xml",
        "<build>",
        "<dependencies><dependency>" + lombok + "</dependency></dependencies><build>");
    project.replace(
        "pom.xml",
        "<annotationProcessorPaths>",
        "<annotationProcessorPaths><path>" + lombok + "</path>");
    project.write(
        "src/main/java/shop/Charge.java",
        "package shop; @lombok.Value @lombok.Builder class Charge { String idempotencyKey; }");
    project.replace(
        Sandbox.CLIENT,
        "String key = UUID.randomUUID().toString();",
        "Charge charge = Charge.builder().idempotencyKey(UUID.randomUUID().toString()).build();");
    project.replace(Sandbox.CLIENT, ", key)", ", charge.getIdempotencyKey())");

    String output =
        project.maven(Sandbox.MAVEN, Sandbox.REPOSITORY, "test").assertStatus(1).output();

    assertThat(output)
        .containsOnlyOnce(WARNING)
        .contains("[regenerated_on_retry]")
        .doesNotContain("COMPILATION ERROR");
  }

  @Test
  void gradleWithTheManualsRecipe() throws Exception {
    Sandbox project = example(17, "2.42.0");
    project.write("settings.gradle", "");
    project.write("build.gradle", Sandbox.recipe("docs/pipelines.md", "groovy"));

    String output =
        project
            .run(
                System.getProperty("it.gradle", "gradle"),
                "--no-daemon",
                "--continue",
                "-Dmaven.repo.local=" + Sandbox.REPOSITORY,
                "check")
            .assertStatus(1)
            .output();

    assertThat(output).contains(WARNING, "[regenerated_on_retry]", "[too_short]");
  }

  private Sandbox example(int jdk, String errorProne) throws IOException {
    String javaHome = System.getProperty("it.jdk" + jdk);
    assertThat(javaHome).as("-Dit.jdk%d names a JDK", jdk).isNotNull();
    Sandbox project = Sandbox.withExample(folder);
    project.environment.put("JAVA_HOME", javaHome);
    project.replace("pom.xml", "<version>2.42.0<", "<version>" + errorProne + "<");
    return project;
  }
}
