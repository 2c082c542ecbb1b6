// The anonymous Retryable makes its key in a field initialiser, and only execute() is re-run.
package retries.spring_core_template_1;

import feign.Feign;
import feign.Headers;
import feign.Param;
import feign.RequestLine;
import feign.Retryer;
import java.net.URI;
import java.time.Duration;
import java.util.UUID;
import org.springframework.core.retry.RetryException;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.core.retry.Retryable;

class BillingService {
  private final RetryTemplate template =
      new RetryTemplate(RetryPolicy.builder().maxRetries(2).delay(Duration.ofMillis(2)).build());
  private final OrdersApi orders;

  public BillingService(OrdersApi orders) {
    this.orders = orders;
  }

  public String place(String payload) throws RetryException {
    return template.execute(
        new Retryable<String>() {
          private final String key = UUID.randomUUID().toString();

          @Override
          public String execute() {
            return orders.place(key, payload);
          }
        });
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
