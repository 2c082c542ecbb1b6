// The returned Mono is resubscribed and its deferred part draws the key.
package variations.spring_core_mono_deferred;

import java.util.UUID;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

@Service
class Streaming {
  private final WebPsp psp;

  public Streaming(WebPsp psp) {
    this.psp = psp;
  }

  @Retryable(maxRetries = 3)
  public Mono<String> subscribe(String json) {
    return Mono.fromSupplier(UUID::randomUUID).flatMap(id -> psp.pay(json, id.toString())); // finding: regenerated_on_retry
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
