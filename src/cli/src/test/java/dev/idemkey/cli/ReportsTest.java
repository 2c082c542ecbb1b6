package dev.idemkey.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportsTest extends CommandTest {
  @BeforeEach
  void writeAProjectInsideARepository() throws IOException {
    Files.createDirectory(folder.resolve(".git"));
    fixture("my shop/" + FIXTURE, "k1", "k1");
    write("my shop/" + CLIENT, retryingClient());
  }

  @Test
  void textShowsACodeFindingInItsSource() {
    assertThat(run("verify", "my shop").out())
        .startsWith(CLIENT + ":24:20: warning: ")
        .containsSubsequence(
            "   23 |     for (int attempt = 0; attempt < 3; attempt++) {\n      |     ---",
            "   24 |       String key = UUID.randomUUID().toString();\n      |                    ^^^^^^^^^^^^^^^^^",
            "   27 |",
            "docs/rules/regenerated_on_retry.md")
        .endsWith("Checked 2 files and 3 keys: 2 errors, 1 warning.\n");
  }

  @Test
  void shortKeysInAJavaTestTakeOneLine() throws IOException {
    write(
        "src/test/java/PayTest.java",
        """
        class PayTest {
          void pays() {
            request.header("Idempotency-Key", "k1");
            request.header("Idempotency-Key", "k2");
            request.header("Idempotency-Key", "k3");
          }
        }
        """);

    Run run = run("verify", "src/test");

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .containsOnlyOnce("PayTest.java")
        .contains("2 more on lines 4, 5", "3 warnings");
  }

  @Test
  void jsonHasTheDocumentedFields() throws IOException {
    JsonNode report = run("verify", "--format", "json", "my shop").json();

    assertThat(report.at("/findings/1").toString())
        .startsWith(
            "{\"rule\":\"too_short\",\"severity\":\"error\",\"file\":\""
                + FIXTURE
                + "\",\"line\":2,\"column\":")
        .contains("\"message\":");
    assertThat(report.get("summary").toString()).startsWith("{\"files\":2,\"keys\":3,");
  }

  @Test
  void sarifPassesTheSchemaAndHasWhatGitHubRequires() throws IOException {
    Run run = run("verify", "--format", "sarif", "my shop");

    try (InputStream schema = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      var validator =
          SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(schema);
      assertThat(validator.validate(run.out(), InputFormat.JSON)).isEmpty();
      assertThat(validator.validate(run.out().replace("\"warning\"", "\"mild\""), InputFormat.JSON))
          .isNotEmpty();
    }
    JsonNode sarif = run.json().at("/runs/0");
    for (JsonNode result : sarif.get("results")) {
      JsonNode rule = sarif.at("/tool/driver/rules").get(result.get("ruleIndex").asInt());
      assertThat(rule.get("id")).isEqualTo(result.get("ruleId"));
      for (String text : List.of("shortDescription", "fullDescription", "help")) {
        assertThat(rule.at("/" + text + "/text").asText()).isNotEmpty();
      }
      assertThat(result.at("/locations/0/physicalLocation/region").fieldNames())
          .toIterable()
          .containsExactly("startLine", "startColumn", "endLine", "endColumn");
    }
    assertThat(sarif.findValuesAsText("idemkey/v1")).hasSize(3).doesNotHaveDuplicates();
    assertThat(sarif.at("/results/0/codeFlows/0/threadFlows/0/locations")).hasSize(3);
    assertThat(sarif.findValuesAsText("uri"))
        .containsOnly("my%20shop/" + CLIENT, "my%20shop/" + FIXTURE);
  }

  @Test
  void gitLabFingerprintsAreDistinctAndSurviveMovedLines() throws IOException {
    JsonNode report = run("verify", "--format", "gitlab", "my shop").json();
    write("my shop/" + FIXTURE, "\n\n" + read("my shop/" + FIXTURE));
    JsonNode moved = run("verify", "--format", "gitlab", "my shop").json();

    assertThat(report.findValuesAsText("severity")).containsExactly("minor", "major", "major");
    assertThat(report.at("/1/location/path").asText()).isEqualTo("my shop/" + FIXTURE);
    assertThat(moved.at("/1/location/lines/begin").asInt()).isEqualTo(4);
    assertThat(report.findValuesAsText("fingerprint"))
        .doesNotHaveDuplicates()
        .isEqualTo(moved.findValuesAsText("fingerprint"));
  }

  @Test
  void htmlCountsByRuleAndModuleAndGoesToAFile() throws IOException {
    Run run = run("verify", "--format", "html", "--output", "out/report.html");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("2 errors, 1 warning");
    assertThat(read("out/report.html"))
        .contains(
            "too_short</a><td>2<td>0",
            "<td>my shop<td>2<td>1",
            "<mark>UUID.randomUUID()",
            "attempt &lt; 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "sarif", "gitlab", "html"})
  @DisabledOnOs(OS.WINDOWS)
  void usersTextStaysTextAndSecretsStayOut(String format) throws IOException {
    fixture(
        "src/test/resources/<img src=x>\033[2J\n.json",
        "<img src=x>\\u001b[2J\\u202e",
        "ann.lee@example.com");

    String report = run("verify", "--format", format).out();

    assertThat(report)
        .contains("unsafe_characters", "sensitive_data")
        .doesNotContain("\033", "\u202e", "ann.lee", "s3cret");
    if (format.equals("html")) {
      assertThat(report).doesNotContain("<img");
    }
  }
}
