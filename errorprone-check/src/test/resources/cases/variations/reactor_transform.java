// The lambda of transform runs once at assembly, and the key is drawn there.
package variations.reactor_transform;

import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class Seats {
  private final WebPsp psp;

  public Seats(WebPsp psp) {
    this.psp = psp;
  }

  public Mono<String> reserve(String json) {
    return Mono.just(json).transform(source -> {
      String key = UUID.randomUUID().toString();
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
