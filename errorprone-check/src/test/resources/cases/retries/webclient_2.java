// The whole request spec, with its header() argument, is assembled inside Mono.defer upstream of
// retry.
package retries.webclient_2;

import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

class BillingService {
  private final WebClient web;

  public BillingService(WebClient web) {
    this.web = web;
  }

  public Mono<String> charge(String payload) {
    return Mono.defer(() -> request(payload)).retryWhen(Retry.max(2));
  }

  private Mono<String> request(String payload) {
    return web.post()
        .uri("/charges")
        .header("Idempotency-Key", UUID.randomUUID().toString()) // finding: regenerated_on_retry
        .bodyValue(payload)
        .retrieve()
        .bodyToMono(String.class);
  }
}
