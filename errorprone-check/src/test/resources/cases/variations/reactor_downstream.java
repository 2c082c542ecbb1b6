// Only the quote is retried, and the key is drawn downstream of the retry.
package variations.reactor_downstream;

import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class Exchange {
  private final WebClient web;
  private final WebPsp psp;

  public Exchange(WebClient web, WebPsp psp) {
    this.web = web;
    this.psp = psp;
  }

  public Mono<String> convert(String pair) {
    return web.get()
        .uri("/quotes/{pair}", pair)
        .retrieve()
        .bodyToMono(String.class)
        .retry(3)
        .flatMap(quote -> psp.pay(quote, UUID.randomUUID().toString()));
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
