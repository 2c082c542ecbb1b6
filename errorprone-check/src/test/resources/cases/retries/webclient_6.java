// The argument of header() is evaluated once at assembly time, and retryWhen resends it.
package retries.webclient_6;

import java.time.Duration;
import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

class CheckoutService {
  private final WebClient web;

  public CheckoutService(WebClient web) {
    this.web = web;
  }

  public Mono<String> charge(String payload) {
    return web.post()
        .uri("/charges")
        .header("Idempotency-Key", UUID.randomUUID().toString())
        .bodyValue(payload)
        .retrieve()
        .bodyToMono(String.class)
        .retryWhen(Retry.backoff(2, Duration.ofMillis(2)));
  }
}
