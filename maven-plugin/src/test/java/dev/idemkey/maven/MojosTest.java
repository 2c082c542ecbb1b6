package dev.idemkey.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.contains;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.idemkey.core.Setting;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.apache.maven.api.plugin.testing.InjectMojo;
import org.apache.maven.api.plugin.testing.MojoTest;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@MojoTest
class MojosTest {
  private final Log log = mock(Log.class);
  private final Properties commandLine = new Properties();
  @TempDir Path folder;

  @BeforeEach
  void writeAShortKey() throws IOException {
    write("src/test/resources/pay.yaml", "Idempotency-Key: order-1\n");
  }

  @Test
  @InjectMojo(goal = "verify")
  void failsOnAShortKeyAndWritesTheReport(VerifyMojo mojo) {
    assertThatThrownBy(() -> run(mojo, ""))
        .isInstanceOf(MojoFailureException.class)
        .hasMessageContaining("1 finding");

    verify(log).error(contains("src/test/resources/pay.yaml:1:18: error:"));
    assertThat(folder.resolve("target/idemkey/idemkey.json")).content().contains("too_short");
  }

  @Test
  @InjectMojo(goal = "verify")
  void thePomOverridesTheFileAndTheCommandLineOverridesThePom(VerifyMojo mojo) throws Exception {
    write("idemkey.properties", "minLength=20");
    run(mojo, "<minLength>7</minLength>");

    commandLine.setProperty("idemkey.minLength", "8");
    assertThatThrownBy(() -> run(mojo, "<minLength>7</minLength>"))
        .hasMessageContaining("1 finding");
  }

  @Test
  @InjectMojo(goal = "verify")
  void takesListsAndSeveritiesAsElements(VerifyMojo mojo) throws Exception {
    write("postman/pay.yaml", "Dedupe-Token: order-2\n");

    run(
        mojo,
        """
        <includes><include>postman/**</include></includes>
        <excludes><exclude>none</exclude><exclude>src/test/**</exclude></excludes>
        <keyNames>Dedupe-Token</keyNames>
        <severity><too_short>warning</too_short></severity>
        """);

    verify(log).warn(contains("postman/pay.yaml:1:15: warning:"));
    verify(log).info("Checked 1 file and 1 key: 0 errors, 1 warning.");
  }

  @Test
  @InjectMojo(goal = "verify")
  void namesTheNearestSettingToAMisspeltOne(VerifyMojo mojo) {
    assertThatThrownBy(() -> run(mojo, "<failsOn>never</failsOn>"))
        .isInstanceOf(MojoFailureException.class)
        .hasMessage("unknown setting 'failsOn'; did you mean 'failOn'?");
  }

  @Test
  @InjectMojo(goal = "verify")
  void aSkippedModuleGetsNoReport(VerifyMojo mojo) throws Exception {
    run(mojo, "<skip>true</skip>");

    assertThat(folder.resolve("target")).doesNotExist();
  }

  @Test
  @InjectMojo(goal = "baseline")
  void baselineWritesTheFileBesideThePom(BaselineMojo mojo) throws Exception {
    run(mojo, "");

    assertThat(folder.resolve("idemkey-baseline.txt"))
        .content()
        .contains("src/test/resources/pay.yaml | too_short | 1");
  }

  @Test
  @InjectMojo(goal = "fix")
  void fixReadsAndWritesInTheProjectsEncoding(FixMojo mojo) throws Exception {
    Path file = write("src/test/resources/pay.yaml", "note: caf\u00e9\nIdempotency-Key: order-1\n");

    run(mojo, "");

    assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
        .matches("note: caf\u00e9\nIdempotency-Key: [\\w-]{16,}\n");
  }

  @Test
  @InjectMojo(goal = "check")
  void checkTakesAnEmptyKeyAsTyped(CheckMojo mojo) {
    assertThatThrownBy(() -> run(mojo, "")).hasMessageStartingWith("no key to check");

    commandLine.setProperty("key", "");
    assertThatThrownBy(() -> run(mojo, "")).hasMessage("1 malformed key");
  }

  @Test
  void helpDocumentsEverySetting() throws IOException {
    String help =
        Files.readString(
            Path.of(
                "target/classes/META-INF/maven/dev.idemkey/idemkey-maven-plugin/plugin-help.xml"));

    for (Setting setting : Setting.values()) {
      assertThat(help)
          .contains("<name>" + setting.key() + "</name>", "${idemkey." + setting.key() + "}");
    }
    assertThat(help).doesNotContain("<description></description>", "<description/>");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text, StandardCharsets.ISO_8859_1);
  }

  private void run(IdemkeyMojo mojo, String configuration) throws Exception {
    String pom =
        """
        <project>
          <properties>
            <project.build.sourceEncoding>ISO-8859-1</project.build.sourceEncoding>
            <idemkey.version>1</idemkey.version>
          </properties>
          <build><directory>target</directory><plugins><plugin>
            <groupId>dev.idemkey</groupId><artifactId>idemkey-maven-plugin</artifactId>
            <configuration>%s</configuration>
          </plugin></plugins></build>
        </project>
        """
            .formatted(configuration);
    MavenProject project = new MavenProject(new MavenXpp3Reader().read(new StringReader(pom)));
    project.setFile(folder.resolve("pom.xml").toFile());
    MavenSession session = mock(MavenSession.class);
    when(session.getRequest())
        .thenReturn(new DefaultMavenExecutionRequest().setPom(project.getFile()));
    when(session.getProjects()).thenReturn(List.of(project));
    when(session.getAllProjects()).thenReturn(List.of(project));
    when(session.getUserProperties()).thenReturn(commandLine);
    when(session.getSystemProperties()).thenReturn(new Properties());
    when(session.getRepositorySession()).thenReturn(new DefaultRepositorySystemSession());
    mojo.project = project;
    mojo.session = session;
    mojo.execution =
        new MojoExecution(new MojoDescriptor(), "default", MojoExecution.Source.LIFECYCLE);
    mojo.setLog(log);
    mojo.execute();
  }
}
