// A UUID made once has the attempt number appended to it.
package retries.key_variable_6;

import feign.Feign;
import feign.FeignException;
import feign.Headers;
import feign.Param;
import feign.RequestLine;
import feign.Retryer;
import java.net.URI;
import java.util.UUID;

class ChargeProcessor {
  private final OrdersApi orders;

  public ChargeProcessor(OrdersApi orders) {
    this.orders = orders;
  }

  public String place(String payload) {
    String base = UUID.randomUUID().toString();
    for (int attempt = 1; ; attempt++) {
      try {
        return orders.place(base + "-" + attempt, payload); // finding: regenerated_on_retry
      } catch (FeignException e) {
        if (attempt == 3) {
          throw e;
        }
      }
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
