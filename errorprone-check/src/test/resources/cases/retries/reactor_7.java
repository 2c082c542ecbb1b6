// The flatMap function that makes the key is upstream of retry and is applied again.
package retries.reactor_7;

import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class BillingService {
  private final ReactivePayments payments;

  public BillingService(ReactivePayments payments) {
    this.payments = payments;
  }

  public Mono<String> charge(String payload) {
    return Mono.just(payload)
        .flatMap(body -> payments.charge(body, UUID.randomUUID().toString())) // finding: regenerated_on_retry
        .retry(2);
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
