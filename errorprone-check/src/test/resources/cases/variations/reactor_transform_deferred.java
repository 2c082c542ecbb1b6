// The lambda of transformDeferred runs on each resubscription and draws the key.
package variations.reactor_transform_deferred;

import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class Cabins {
  private final WebPsp psp;

  public Cabins(WebPsp psp) {
    this.psp = psp;
  }

  public Mono<String> reserve(String json) {
    return Mono.just(json).transformDeferred(source -> {
      String key = UUID.randomUUID().toString(); // finding: regenerated_on_retry
      return source.flatMap(body -> psp.pay(body, key));
    }).retry(2);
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
