// Spring Retry does not retry a returned Mono that fails later.
package variations.spring_retry_mono;

import java.util.UUID;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

@Service
class Passes {
  private final WebPsp psp;

  public Passes(WebPsp psp) {
    this.psp = psp;
  }

  @Retryable(maxAttempts = 3)
  public Mono<String> buy(String json) {
    return psp.pay(json, UUID.randomUUID().toString());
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
