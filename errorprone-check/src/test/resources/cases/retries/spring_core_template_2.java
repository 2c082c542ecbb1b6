// The Supplier given to the core RetryTemplate.invoke makes the key.
package retries.spring_core_template_2;

import feign.Feign;
import feign.Headers;
import feign.Param;
import feign.RequestLine;
import feign.Retryer;
import java.net.URI;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;

class OrderPayments {
  private final RetryTemplate template =
      new RetryTemplate(RetryPolicy.builder().maxRetries(2).delay(Duration.ofMillis(2)).build());
  private final OrdersApi orders;

  public OrderPayments(OrdersApi orders) {
    this.orders = orders;
  }

  public String place(String payload) {
    Supplier<String> call = () -> orders.place(UUID.randomUUID().toString(), payload); // finding: regenerated_on_retry
    return template.invoke(call);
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
