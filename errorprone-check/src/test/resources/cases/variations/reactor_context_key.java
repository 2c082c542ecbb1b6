// The key is written to the Reactor context once and read back on each attempt.
package variations.reactor_context_key;

import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class Payments {
  private final WebPsp psp;

  public Payments(WebPsp psp) {
    this.psp = psp;
  }

  public Mono<String> pay(String json) {
    String key = UUID.randomUUID().toString();
    return Mono.deferContextual(context -> psp.pay(json, context.get("idempotencyKey")))
        .retry(3)
        .contextWrite(context -> context.put("idempotencyKey", key));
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
