// defaultHeader evaluates the UUID once for the client, so every payment shares it.
package retries.webclient_4;

import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class ChargeProcessor {
  private final WebClient web;

  public ChargeProcessor(WebClient.Builder builder) {
    this.web = builder.defaultHeader("Idempotency-Key", UUID.randomUUID().toString()).build(); // finding: key_reused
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
