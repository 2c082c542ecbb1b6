// retry is outside concatMap, so every item is sent again under a new key.
package variations.reactor_flux_outer_retry;

import java.util.List;
import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

class Batches {
  private final WebPsp psp;

  public Batches(WebPsp psp) {
    this.psp = psp;
  }

  public Flux<String> payAll(List<String> payments) {
    return Flux.fromIterable(payments)
        .concatMap(json -> psp.pay(json, UUID.randomUUID().toString())) // finding: regenerated_on_retry
        .retry(2);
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
