package dev.idemkey.flow;

import static dev.idemkey.flow.Sources.retried;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemkey.core.Finding;
import dev.idemkey.core.Rule;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Keys that cross files and modules, and what a team's settings and comments change. */
class ProjectTest {
  private static final String REGENERATED = "regenerated_on_retry";

  private final Sources layers =
      new Sources(Map.of())
          .file("api/Port.java", "interface Port { void charge(String order); }")
          .file("gateway/Ids.java", "class Ids { static String next() { return Uuids.one(); } }")
          .file("gateway/Uuids.java", "class Uuids { static String one() { return DRAW; } }")
          .file(
              "gateway/Adapter.java",
              "class Adapter implements Port { Bank bank; Audit audit;\npublic void charge(String order) { audit.note(order);\nbank.pay(order, Ids.next()); } }")
          .file("gateway/Audit.java", "class Audit { void note(String order) { } }")
          .file(
              "app/Facade.java",
              "class Facade { Port port; void settle(String order) { port.charge(order); } }")
          .file(
              "app/Job.java",
              "class Job { Facade facade; void run(String order) {\n"
                  + retried("facade.settle(order)")
                  + " } }")
          .file("app/Other.java", "class Other { void rest() { } }");

  @Test
  void aRetryInAnotherModuleIsReportedOnceWhereTheKeyIsAskedFor() {
    assertThat(layers.findings())
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.location().file()).hasFileName("Adapter.java");
              assertThat(finding.location().line()).isEqualTo(3);
              assertThat(finding.advice()).contains("before Job.java:2, and pass it down");
              assertThat(finding.notes())
                  .map(note -> note.label() + " " + note.location().file().getFileName())
                  .containsExactly(
                      "retried here Job.java",
                      "drawn in this call Adapter.java",
                      "drawn here Uuids.java");
              assertThat(finding.fix()).isEmpty();
            });
  }

  @Test
  void filesThatNoKeyDependsOnAreNotParsed() {
    assertThat(layers.rules()).containsExactly(REGENERATED);
    assertThat(layers.parsed)
        .contains("Uuids.java", "Job.java")
        .doesNotContain("Audit.java", "Other.java");
  }

  @Test
  void aCalleeThatIsOutOfReachIsUnknown() {
    assertThat(
            Sources.withMembers(
                    "com.acme.Ids ids; void pay(String order) { "
                        + retried("bank.pay(order, ids.forOrder(order, DRAW))")
                        + " }")
                .rules())
        .isEmpty();
  }

  @Test
  void aHeaderNameIsFollowedFromAConstantInAnotherFile() {
    Sources sources =
        new Sources(Map.of())
            .file("api/Wire.java", "class Wire { static final String ONCE = \"Idempotency-Key\"; }")
            .file(
                "app/Client.java",
                "class Client { com.acme.Http http; void pay(String order) { "
                    + retried("http.request(order).header(Wire.ONCE, DRAW).execute()")
                    + " } }");

    assertThat(sources.rules()).containsExactly(REGENERATED);
  }

  @Test
  void aTeamNamesItsOwnKeysMethodsAndRetries() {
    String code =
        "import com.acme.*; class Client { Http http; Ledger ledger;\n"
            + "void a(String order) { "
            + retried("http.request(order).header(\"X-Dedupe\", DRAW).execute()")
            + " }\n"
            + "void b(String order) { Again.run(() -> ledger.book(order, DRAW)); }\n"
            + "@Stubborn void c(String order) { ledger.book(order, DRAW); } }";
    Map<String, String> own =
        Map.of(
            "keyNames",
            "X-Dedupe",
            "keyMethods",
            "com.acme.Ledger#book:2",
            "retryWrappers",
            "Again#run, @Stubborn");

    assertThat(new Sources(own).file("app/Client.java", code).rules())
        .containsExactly(REGENERATED, REGENERATED, REGENERATED);
    assertThat(new Sources(Map.of()).file("app/Client.java", code).rules()).isEmpty();
  }

  @Test
  void annotationsAndCommentsSuppress() {
    String method = " void pay(String order) {\n%s\nbank.pay(order,\nDRAW); }";

    assertThat(Sources.withMembers("@Retry" + method.formatted("")).rules())
        .containsExactly(REGENERATED);
    assertThat(
            Sources.withMembers(
                    "@Retry @SuppressWarnings({\"unused\", \"IdempotencyKeyRegenerated\"})"
                        + method.formatted(""))
                .rules())
        .isEmpty();
    assertThat(
            Sources.withMembers(
                    "@Retry" + method.formatted("// idemkey:ignore regenerated_on_retry"))
                .rules())
        .isEmpty();
    assertThat(
            Sources.withMembers("@Retry" + method.formatted("// idemkey:ignore key_reused"))
                .rules())
        .containsExactly(REGENERATED);
  }

  @Test
  void aPlaceholderInAnExampleIsNoKey() {
    assertThat(
            Sources.withMembers(
                    "void pay(String order) { bank.pay(order, \"{{IDEMPOTENCY_KEY}}\"); }")
                .rules())
        .isEmpty();
  }

  @Test
  void aSensitiveLiteralIsInNoPartOfAFinding() {
    List<Finding> findings =
        Sources.withMembers("void pay(String order) { bank.pay(order, \"for-jo@example.com\"); }")
            .findings();

    assertThat(findings).map(Finding::rule).contains(Rule.SENSITIVE_DATA, Rule.KEY_REUSED);
    assertThat(findings.toString()).doesNotContain("example.com");
  }

  @Test
  void theFixAvoidsANameClashAndKeepsLineEndsAndLabels() {
    Sources sources =
        Sources.withMembers(
            String.join(
                "\r\n",
                "void pay(String order, int idempotencyKey) {",
                "\tagain:",
                "\twhile (true) {",
                "\t\ttry {",
                "\t\t\tString key = DRAW;",
                "\t\t\tbank.pay(order, key);",
                "\t\t\tbreak again;",
                "\t\t} catch (RuntimeException e) { }",
                "\t}",
                "\tString key = order;",
                "}"));

    assertThat(sources.fixed())
        .contains(
            "\tString idempotencyKey2 = " + Sources.DRAW + ";\r\n\tagain:",
            "String key = idempotencyKey2;");
  }

  @Test
  void noFixIsOfferedWhereALoopAlsoNeedsANewKey() {
    Sources sources =
        Sources.withMembers(
            "void pay(String order) { while (true) { try { bank.pay(order, DRAW); return; } catch (ConflictException e) { reload(); } catch (TimeoutException e) { } } }");

    assertThat(sources.findings())
        .singleElement()
        .satisfies(finding -> assertThat(finding.fix()).isEmpty());
  }
}
