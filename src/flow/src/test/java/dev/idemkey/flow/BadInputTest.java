package dev.idemkey.flow;

import static dev.idemkey.flow.Sources.retried;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BadInputTest {
  private static final String REGENERATED = "regenerated_on_retry";
  private static final String FAULTY =
      "void pay(String order) { " + retried("bank.pay(order, DRAW)") + " }";

  @Test
  void aSyntaxErrorIsReportedAndTheOtherMethodsAreStillChecked() {
    Sources sources =
        Sources.withMembers("void broken(String idempotencyKey) { int = ; }\n" + FAULTY)
            .file("app/Unrelated.java", "class Unrelated { ( }");

    assertThat(sources.rules()).containsExactly("unreadable", REGENERATED);
    assertThat(sources.findings().get(0).message()).contains("a syntax error");
  }

  @Test
  void theUnnamedVariableOfNewerJavaIsNoObstacle() {
    assertThat(
            Sources.withMembers(
                    "void note(List<String> all, String idempotencyKey) { all.forEach(_ -> { }); }\n"
                        + FAULTY.replace("Exception e", "Exception _"))
                .rules())
        .containsExactly(REGENERATED);
  }

  @Test
  void eachModuleMeansItsOwnCopyOfADuplicateClass() {
    String user =
        "class %s { Bank bank; void pay(String order) { "
            + retried("bank.pay(order, Ids.of(order))")
            + " } }";
    Sources sources =
        new Sources(Map.of())
            .file("one/Ids.java", "class Ids { static String of(String order) { return order; } }")
            .file("one/First.java", user.replace("%s", "First"))
            .file("two/Ids.java", "class Ids { static String of(String order) { return DRAW; } }")
            .file("two/Second.java", user.replace("%s", "Second"));

    assertThat(sources.findings())
        .singleElement()
        .satisfies(finding -> assertThat(finding.location().file()).hasFileName("Second.java"));
  }

  @Test
  void moduleDeclarationsEmptyFilesAndCyclicTypesDoNoHarm() {
    Sources sources =
        Sources.withMembers(FAULTY)
            .exactly(
                "app/module-info.java", "module shop.idempotencyKey { requires java.net.http; }")
            .exactly("app/Empty.java", "")
            .file(
                "app/A.java",
                "class A extends B { String idempotencyKey = new A().idempotencyKey; static String K = B.K; String key() { return idempotencyKey + K; } }")
            .file("app/B.java", "class B extends A { static String K = A.K; }");

    assertThat(sources.rules()).containsExactly(REGENERATED);
  }

  @Test
  void generatedCodeIsFollowedButNotReported() {
    assertThat(Sources.withMembers("@Generated(\"tool\") " + FAULTY).rules()).isEmpty();
  }

  @Test
  void mutualRecursionEnds() {
    assertThat(
            Sources.withMembers(
                    "String a(int n) { return b(n) + b(n); } String b(int n) { return a(n) + a(n); } void pay(String order) { "
                        + retried("bank.pay(order, a(1) + DRAW)")
                        + " }")
                .rules())
        .containsExactly(REGENERATED);
  }

  @Test
  void aMethodOfTenThousandLinesIsChecked() {
    String lines =
        IntStream.range(0, 10_000)
            .mapToObj(
                i ->
                    i % 2 == 0
                        ? "String v" + i + " = order.trim() + " + i + ";"
                        : "if (order.length() > " + i + ") { total++; text.append(order); }")
            .collect(Collectors.joining("\n"));

    assertThat(
            Sources.withMembers(
                    "void pay(String order) { int total = 0; StringBuilder text = new StringBuilder();\n"
                        + lines
                        + retried("bank.pay(order, DRAW)")
                        + " }")
                .rules())
        .containsExactly(REGENERATED);
  }

  @Test
  void aMethodPastTheBudgetIsReportedAsUnreadable() {
    String loops =
        IntStream.range(0, 40)
            .mapToObj(i -> "for (String s" + i + " : all)")
            .collect(Collectors.joining(" "));

    assertThat(
            Sources.withMembers(
                    "void pay(List<String> all, String idempotencyKey) { "
                        + loops
                        + " bank.pay(s0, DRAW); }")
                .findings())
        .singleElement()
        .satisfies(
            finding -> assertThat(finding.message()).contains("its method pay is too complex"));
  }

  @Test
  void deepNestingDoesNotOverflowTheStack() {
    assertThat(
            Sources.withMembers(
                    "void pay(String order) { "
                        + retried(
                            "bank.pay(" + "(".repeat(3000) + "order" + ")".repeat(3000) + ", DRAW)")
                        + " }")
                .rules())
        .containsExactly(REGENERATED);
  }
}
