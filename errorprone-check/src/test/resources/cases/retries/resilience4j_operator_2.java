// RetryOperator resubscribes to a Mono.defer that makes the key.
package retries.resilience4j_operator_2;

import io.github.resilience4j.reactor.retry.RetryOperator;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.time.Duration;
import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class ChargeProcessor {
  private final Retry retry =
      Retry.of(
          "payments",
          RetryConfig.custom().maxAttempts(3).waitDuration(Duration.ofMillis(2)).build());
  private final ReactivePayments payments;

  public ChargeProcessor(ReactivePayments payments) {
    this.payments = payments;
  }

  public Mono<String> charge(String payload) {
    return Mono.defer(() -> payments.charge(payload, UUID.randomUUID().toString())) // finding: regenerated_on_retry
        .transformDeferred(RetryOperator.of(retry));
  }
}

class ReactivePayments {
  private final WebClient web;

  public ReactivePayments(WebClient web) {
    this.web = web;
  }

  public Mono<String> charge(String body, String idempotencyKey) {
    return web.post()
        .uri("/charges")
        .header("Idempotency-Key", idempotencyKey)
        .bodyValue(body)
        .retrieve()
        .bodyToMono(String.class);
  }
}
