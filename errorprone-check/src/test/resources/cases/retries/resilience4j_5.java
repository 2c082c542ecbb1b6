// The Decorators chain has a circuit breaker and a fallback but no retry, so its supplier runs
// once.
package retries.resilience4j_5;

import feign.Feign;
import feign.Headers;
import feign.Param;
import feign.RequestLine;
import feign.Retryer;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.decorators.Decorators;
import java.net.URI;
import java.util.UUID;

class OrderPayments {
  private final CircuitBreaker breaker = CircuitBreaker.ofDefaults("payments");
  private final OrdersApi orders;

  public OrderPayments(OrdersApi orders) {
    this.orders = orders;
  }

  public String place(String payload) {
    return Decorators.ofSupplier(() -> orders.place(UUID.randomUUID().toString(), payload))
        .withCircuitBreaker(breaker)
        .withFallback(error -> "deferred")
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
