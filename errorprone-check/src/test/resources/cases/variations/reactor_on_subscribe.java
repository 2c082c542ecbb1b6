// doOnSubscribe runs on each resubscription and replaces the key that is then sent.
package variations.reactor_on_subscribe;

import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class Meals {
  private final WebPsp psp;

  public Meals(WebPsp psp) {
    this.psp = psp;
  }

  public Mono<String> order(String json) {
    AtomicReference<String> key = new AtomicReference<>();
    return Mono.just(json)
        .doOnSubscribe(subscription -> key.set(UUID.randomUUID().toString())) // finding: regenerated_on_retry
        .flatMap(body -> psp.pay(body, key.get()))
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
