// The key is an assembly-time argument, so RetryOperator resubscribes with the same one.
package variations.r4j_operator_assembly;

import io.github.resilience4j.reactor.retry.RetryOperator;
import io.github.resilience4j.retry.Retry;
import java.time.Duration;
import java.util.UUID;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class Upgrades {
  private final Retry retry;
  private final WebPsp psp;

  public Upgrades(Retry retry, WebPsp psp) {
    this.retry = retry;
    this.psp = psp;
  }

  public Mono<String> buy(String json) {
    return psp.pay(json, UUID.randomUUID().toString())
        .timeout(Duration.ofSeconds(4))
        .transformDeferred(RetryOperator.of(retry));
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
