// The httpRequest consumer runs on each resubscription and draws the key.
package variations.webclient_http_request;

import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class Topups {
  private final WebClient web;

  public Topups(WebClient web) {
    this.web = web;
  }

  public Mono<String> add(String json) {
    return web.post()
        .uri("/topups")
        .httpRequest(
            request -> request.getHeaders().set("Idempotency-Key", UUID.randomUUID().toString())) // finding: regenerated_on_retry
        .bodyValue(json)
        .retrieve()
        .bodyToMono(String.class)
        .retry(2);
  }
}
