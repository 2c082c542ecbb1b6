package dev.idemkey.flow;

import static dev.idemkey.flow.Sources.retried;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Faults that show only with a second file, which names no key and so is parsed on demand. */
class IndirectionTest {
  private static final String REGENERATED = "regenerated_on_retry";
  private static final String IMPORTS =
      "import com.stripe.model.PaymentIntent; import com.stripe.net.RequestOptions; import com.stripe.param.PaymentIntentCreateParams; import dev.failsafe.*; import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest; import reactor.core.publisher.Mono;";

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of(
            "weak_source",
            "class Other { static String left(String s, int n) { return s.length() <= n ? s : s.substring(0, n); } }",
            "void pay(String order) { bank.pay(order, \"pay-\" + Other.left(DRAW, 8)); }"),
        Arguments.of(
            "weak_source",
            "interface Other { String next(); } class Wiring { @Bean Other ids() { return () -> \"pay-\" + System.nanoTime(); } }",
            "Other ids; void pay(String order) { bank.pay(order, ids.next()); }"),
        Arguments.of(
            "sensitive_data",
            "class Other { List<String> parts = new ArrayList<>(); Other add(String part) { parts.add(part); return this; } String join() { return String.join(\".\", parts); } }",
            "void pay(String order, String email) { bank.pay(order, new Other().add(order).add(email).join()); }"),
        Arguments.of(
            "key_reused",
            "class Other { static String of(String... parts) { return String.join(\"-\", parts); } }",
            "void pay(String order, List<String> lines) { lines.forEach(line -> bank.pay(line, Other.of(\"line\", order))); }"),
        Arguments.of(
            "key_reused",
            "class Other { @Bean RequestOptions options() { return RequestOptions.builder().setIdempotencyKey(DRAW).build(); } }",
            "RequestOptions options; void pay(PaymentIntentCreateParams params) { PaymentIntent.create(params, options); }"),
        Arguments.of(
            "too_long",
            "class Other { static String hex(String id) throws Exception { return HexFormat.of().formatHex(java.security.MessageDigest.getInstance(\"SHA-256\").digest(id.getBytes())); } }",
            "Object request(String id) throws Exception { return com.squareup.square.types.CreatePaymentRequest.builder().idempotencyKey(Other.hex(id)); }"),
        Arguments.of(
            "missing_on_retry",
            "",
            "@Retry void pay(software.amazon.awssdk.services.dynamodb.DynamoDbClient db, List<Object> items) { var request = TransactWriteItemsRequest.builder().transactItems(items).build(); request.toBuilder().clientRequestToken(DRAW).build(); db.transactWriteItems(request); }"),
        Arguments.of(
            REGENERATED,
            "class Other { static void stamp(Map<String, String> headers) { headers.computeIfAbsent(\"Idempotency-Key\", name -> DRAW); } }",
            "com.acme.Http http; @Retry void pay(String order) { Map<String, String> headers = new HashMap<>(); Other.stamp(headers); http.send(order, headers); }"),
        Arguments.of(
            "empty",
            "class Other { static final String NONE = \" \"; }",
            "void pay(String order) { bank.pay(order, Other.NONE.trim()); }"),
        Arguments.of(
            "missing_on_retry",
            "class Other { static <A> void again(java.util.function.Consumer<A> call, A argument) { "
                + retried("call.accept(argument)")
                + " } }",
            "void pay(PaymentIntentCreateParams params) { Other.again(PaymentIntent::create, params); }"),
        Arguments.of(
            "missing_on_retry",
            "class Other { Payments payments; void pay(PaymentIntentCreateParams params) { payments.pay(params, RequestOptions.builder().build()); } }",
            "void pay(PaymentIntentCreateParams params, RequestOptions options) { "
                + retried("PaymentIntent.create(params, options)")
                + " }"),
        Arguments.of(
            "missing_on_retry",
            "",
            "@Retry void pay(String idempotencyKey) { PaymentIntent.create(PaymentIntentCreateParams.builder().putMetadata(\"idempotency_key\", idempotencyKey).build()); }"),
        Arguments.of(
            REGENERATED,
            "class Other { boolean done; boolean open() { return !done; } void close() { done = true; } }",
            "void pay(String order) { Other budget = new Other(); while (budget.open()) { try { bank.pay(order, DRAW); budget.close(); } catch (RuntimeException e) { } } }"),
        Arguments.of(
            REGENERATED,
            "enum Phase { DUE, DONE } @Data class Other { Phase phase; void finish() { phase = Phase.DONE; } }",
            "void pay(String order, Other job) { job.setPhase(Phase.DUE); while (job.getPhase() == Phase.DUE) { try { bank.pay(order, DRAW); job.finish(); } catch (RuntimeException e) { } } }"),
        Arguments.of(
            REGENERATED,
            "class Other { static <T> Mono<T> again(Mono<T> source) { return source.retry(3); } }",
            "Mono<Receipt> pay(String order) { return Mono.fromCallable(() -> bank.pay(order, DRAW)).transform(Other::again); }"),
        Arguments.of(
            REGENERATED,
            "class Other { @Bean FailsafeExecutor<Object> executor() { return Failsafe.with(RetryPolicy.ofDefaults()); } }",
            "FailsafeExecutor<Object> executor; void pay(String order) { executor.get(() -> bank.pay(order, DRAW)); }"),
        Arguments.of(
            REGENERATED,
            "interface Other { void late(Exception e); }",
            "com.acme.Http http; void pay(String order) { http.send(order, Map.of(\"Idempotency-Key\", DRAW), new Other() { public void late(Exception e) { pay(order); } }); }"),
        Arguments.of(
            REGENERATED,
            "interface Other { void pay(String order, @Header(Payments.ONCE) String token); } class User { Other api; @Retry void pay(String order) { api.pay(order, DRAW); } }",
            "static final String ONCE = \"Idempotency-Key\";"),
        Arguments.of(
            REGENERATED,
            "@SuperBuilder class Other extends Payments.Base { } class User { Payments payments; @Retry void pay(String order) { payments.send(order, Other.builder().build()); } }",
            "@SuperBuilder static class Base { @Builder.Default String idempotencyKey = DRAW; } void send(String order, Base request) { bank.pay(order, request.idempotencyKey); }"),
        Arguments.of(
            REGENERATED,
            "",
            "void pay(String order) { StringBuilder key = new StringBuilder(order); while (true) { try { bank.pay(order, key.toString()); return; } catch (RuntimeException e) { key.append(\"-r\"); } } }"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void isFound(String rule, String otherFile, String members) {
    Sources sources =
        new Sources(Map.of())
            .file("app/Other.java", IMPORTS + otherFile)
            .file("app/Payments.java", IMPORTS + "class Payments { Bank bank; " + members + " }");

    assertThat(sources.rules()).containsExactly(rule);
  }
}
