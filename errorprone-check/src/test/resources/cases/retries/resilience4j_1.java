// The key is made in the circuit breaker's supplier, which wraps the retry and runs once.
package retries.resilience4j_1;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.net.URI;
import java.time.Duration;
import java.util.UUID;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpHeaders;
import org.springframework.web.client.RestTemplate;

class AcquirerClient {
  private final RestTemplate rest = new RestTemplate();
  private final URI base;

  public AcquirerClient(URI base) {
    this.base = base;
  }

  public String authorize(PaymentCommand command) {
    HttpHeaders headers = new HttpHeaders();
    headers.set("Idempotency-Key", command.idempotencyKey());
    return rest.postForObject(
        base.resolve("authorizations"), new HttpEntity<>(command.payload(), headers), String.class);
  }
}

class ChargeProcessor {
  private final Retry retry =
      Retry.of(
          "payments",
          RetryConfig.custom().maxAttempts(3).waitDuration(Duration.ofMillis(2)).build());
  private final CircuitBreaker breaker = CircuitBreaker.ofDefaults("payments");
  private final AcquirerClient acquirer;

  public ChargeProcessor(AcquirerClient acquirer) {
    this.acquirer = acquirer;
  }

  public String authorize(String payload) {
    return breaker.executeSupplier(
        () -> {
          PaymentCommand command = new PaymentCommand(payload, UUID.randomUUID().toString());
          return retry.executeSupplier(() -> acquirer.authorize(command));
        });
  }
}

record PaymentCommand(String payload, String idempotencyKey) {}
