// The Decorators chain includes withRetry, so its key-making supplier is re-run.
package retries.resilience4j_6;

import feign.Feign;
import feign.Headers;
import feign.Param;
import feign.RequestLine;
import feign.Retryer;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.decorators.Decorators;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.net.URI;
import java.time.Duration;
import java.util.UUID;

class ChargeProcessor {
  private final Retry retry =
      Retry.of(
          "payments",
          RetryConfig.custom().maxAttempts(3).waitDuration(Duration.ofMillis(2)).build());
  private final CircuitBreaker breaker = CircuitBreaker.ofDefaults("payments");
  private final OrdersApi orders;

  public ChargeProcessor(OrdersApi orders) {
    this.orders = orders;
  }

  public String place(String payload) {
    return Decorators.ofSupplier(() -> orders.place(UUID.randomUUID().toString(), payload)) // finding: regenerated_on_retry
        .withCircuitBreaker(breaker)
        .withRetry(retry)
        .get();
  }
}

interface OrdersApi {
  @RequestLine("POST /orders")
  @Headers("Idempotency-Key: {key}")
  String place(@Param("key") String key, String body);

  static OrdersApi connect(URI base) {
    return Feign.builder().retryer(Retryer.NEVER_RETRY).target(OrdersApi.class, base.toString());
  }
}
