// The aspect resubscribes to the returned Mono and runs the key-making body once.
package variations.r4j_annotation_mono;

import io.github.resilience4j.retry.annotation.Retry;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

@Service
class Rentals {
  private final WebPsp psp;

  public Rentals(WebPsp psp) {
    this.psp = psp;
  }

  @Retry(name = "psp")
  public Mono<String> rent(String json) {
    String key = UUID.randomUUID().toString();
    return psp.pay(json, key);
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
