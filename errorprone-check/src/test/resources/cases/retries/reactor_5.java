// Mono.just evaluates the UUID at assembly time, so retry replays the same value.
package retries.reactor_5;

import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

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

class SubscriptionBilling {
  private final ReactivePayments payments;

  public SubscriptionBilling(ReactivePayments payments) {
    this.payments = payments;
  }

  public Mono<String> charge(String payload) {
    return Mono.just(UUID.randomUUID())
        .map(UUID::toString)
        .flatMap(key -> payments.charge(payload, key))
        .retry(2);
  }
}
