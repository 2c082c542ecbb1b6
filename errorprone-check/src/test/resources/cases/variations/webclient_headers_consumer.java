// The headers consumer runs once, at assembly time.
package variations.webclient_headers_consumer;

import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class Vouchers {
  private final WebClient web;

  public Vouchers(WebClient web) {
    this.web = web;
  }

  public Mono<String> issue(String json) {
    return web.post()
        .uri("/vouchers")
        .headers(headers -> headers.set("Idempotency-Key", UUID.randomUUID().toString()))
        .bodyValue(json)
        .retrieve()
        .bodyToMono(String.class)
        .retry(2);
  }
}
