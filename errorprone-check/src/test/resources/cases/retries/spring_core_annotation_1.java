// The resilience @Retryable method returns a Mono, which is resubscribed while the body that makes
// the key runs once.
package retries.spring_core_annotation_1;

import java.util.UUID;
import org.springframework.context.annotation.Configuration;
import org.springframework.resilience.annotation.EnableResilientMethods;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

@Configuration
@EnableResilientMethods
class AppConfig {}

@Service
class ChargeProcessor {
  private final ReactivePayments payments;

  public ChargeProcessor(ReactivePayments payments) {
    this.payments = payments;
  }

  @Retryable(maxRetries = 2, delay = 2)
  public Mono<String> charge(String payload) {
    String key = UUID.randomUUID().toString();
    return payments.charge(payload, key);
  }
}

class ReactivePayments {
  private final WebClient web;

  public ReactivePayments(WebClient web) {
    this.web = web;
  }

  public Mono<String> charge(String body, String idempotencyKey) {
    return web.post()
        .uri("/charges")
        .header("Idempotency-Key", idempotencyKey)
        .bodyValue(body)
        .retrieve()
        .bodyToMono(String.class);
  }
}
