package dev.idemkey.flow;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Code that only looks faulty, each beside the small change that makes it so. */
class FalseAlarmTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      # A transaction that the server has cancelled did not act.
      void pay(String o) { while (true) { try { bank.pay(o, DRAW); return; } catch (X e) { } } } | TransactionCanceledException | SdkClientException
      # A library cannot throw what the project declares.
      class Taken extends Exception { } com.acme.Api api; void pay(String o) { try { api.send(o, Map.of("Idempotency-Key", DRAW)); } catch (X e) { pay(o); } } | Taken | java.io.IOException
      # Failing over to another provider is another operation.
      void pay(String o, String first, String second) { try { via(first, o); } catch (RuntimeException e) { via(X, o); } } void via(String name, String o) { switch (name) { case "bank" -> bank.pay(o, DRAW); default -> { } } } | second | first
      # The annotation does not retry what the method throws.
      class Refused extends RuntimeException { } @Retryable(retryFor = TimeoutException.class) void pay(String o) { try { bank.pay(o, DRAW); } catch (TimeoutException e) { throw new Refused(X); } } | "failed" | e
      # A page number that moves on makes another request, even if the response ends the loop.
      void pay(String o) { int page = 0; Receipt r; do { r = bank.pay(o + X, DRAW); } while (r.more()); } | page++ | page
      # The method swallows the failure, so the annotation never sees one.
      @Retry boolean pay(String o) { try { bank.pay(o, DRAW); return true; } catch (RuntimeException e) { X; } } | return false | throw e
      # The inner retry keeps the key, and the outer loop is no retry unless it stops on success.
      void pay(String o) { for (int i = 0; i < 9; i++) { try { keep(o, DRAW); X; } catch (RuntimeException e) { } } } void keep(String o, String k) { try { bank.pay(o, k); } catch (RuntimeException e) { bank.pay(o, k); } } | i++ | return
      """)
  void isSilentUntilTheCodeIsReallyFaulty(String members, String sound, String faulty) {
    assertThat(Sources.withMembers(members.replaceAll("\\bX\\b", sound)).rules()).isEmpty();
    assertThat(Sources.withMembers(members.replaceAll("\\bX\\b", faulty)).rules())
        .containsExactly("regenerated_on_retry");
  }
}
