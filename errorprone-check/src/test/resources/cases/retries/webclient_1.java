// The defaultRequest consumer runs once per request spec, not on each resubscription.
package retries.webclient_1;

import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class SettlementService {
  private final WebClient web;

  public SettlementService(WebClient.Builder builder) {
    this.web =
        builder
            .defaultRequest(spec -> spec.header("Idempotency-Key", UUID.randomUUID().toString()))
            .build();
  }

  public Mono<String> charge(String payload) {
    return web.post()
        .uri("/charges")
        .bodyValue(payload)
        .retrieve()
        .bodyToMono(String.class)
        .retry(2);
  }
}
