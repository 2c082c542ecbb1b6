// retryWhen is inside concatMap, so it resubscribes only to the inner call whose key was made once
// per item.
package retries.reactor_1;

import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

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

class SettlementService {
  private final ReactivePayments payments;

  public SettlementService(ReactivePayments payments) {
    this.payments = payments;
  }

  public Flux<String> chargeAll(List<String> payloads) {
    return Flux.fromIterable(payloads)
        .concatMap(
            payload ->
                payments
                    .charge(payload, UUID.randomUUID().toString())
                    .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(2))));
  }
}
