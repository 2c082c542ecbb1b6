// cache() keeps the drawn key, so the retry does not re-run the callable above it.
package variations.reactor_cache;

import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class Auctions {
  private final WebPsp psp;

  public Auctions(WebPsp psp) {
    this.psp = psp;
  }

  public Mono<String> pay(String json) {
    Mono<String> key = Mono.fromCallable(() -> UUID.randomUUID().toString()).cache();
    return key.flatMap(value -> psp.pay(json, value)).retry(3);
  }
}

class WebPsp {
  private final WebClient web;

  public WebPsp(WebClient web) {
    this.web = web;
  }

  public Mono<String> pay(String json, String key) {
    return web.post()
        .uri("/payments")
        .header("Idempotency-Key", key)
        .bodyValue(json)
        .retrieve()
        .bodyToMono(String.class);
  }
}
