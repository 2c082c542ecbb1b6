// Mono.defer upstream of retryWhen makes the key on each subscription.
package retries.reactor_3;

import java.time.Duration;
import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

class PaymentSubmitter {
  private final ReactivePayments payments;

  public PaymentSubmitter(ReactivePayments payments) {
    this.payments = payments;
  }

  public Mono<String> charge(String payload) {
    return Mono.defer(() -> payments.charge(payload, UUID.randomUUID().toString())) // finding: regenerated_on_retry
        .retryWhen(Retry.backoff(2, Duration.ofMillis(2)));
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
