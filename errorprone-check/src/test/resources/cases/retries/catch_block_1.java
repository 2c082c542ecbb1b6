// The catch block repeats the call once with a second UUID.
package retries.catch_block_1;

import feign.Feign;
import feign.FeignException;
import feign.Headers;
import feign.Param;
import feign.RequestLine;
import feign.Retryer;
import java.net.URI;
import java.util.UUID;

class BillingService {
  private final OrdersApi orders;

  public BillingService(OrdersApi orders) {
    this.orders = orders;
  }

  public String place(String payload) {
    try {
      return orders.place(UUID.randomUUID().toString(), payload);
    } catch (FeignException.ServiceUnavailable e) {
      return orders.place(UUID.randomUUID().toString(), payload); // finding: regenerated_on_retry
    }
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
