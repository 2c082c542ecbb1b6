// The argument of switchIfEmpty is built once, so its key survives the retry.
package variations.reactor_switch_if_empty;

import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class Orders {
  private final Receipts receipts;
  private final WebPsp psp;

  public Orders(Receipts receipts, WebPsp psp) {
    this.receipts = receipts;
    this.psp = psp;
  }

  public Mono<String> pay(String orderId, String json) {
    return receipts.find(orderId)
        .switchIfEmpty(psp.pay(json, UUID.randomUUID().toString()))
        .retry(2);
  }
}

interface Receipts {
  Mono<String> find(String orderId);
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
