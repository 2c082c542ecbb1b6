// A while(true) loop rethrows after three failures and otherwise calls the Feign client again with
// a new UUID.
package retries.while_loop_1;

import feign.Feign;
import feign.FeignException;
import feign.Headers;
import feign.Param;
import feign.RequestLine;
import feign.Retryer;
import java.net.URI;
import java.util.UUID;

class CheckoutService {
  private final OrdersApi orders;

  public CheckoutService(OrdersApi orders) {
    this.orders = orders;
  }

  public String place(String payload) throws InterruptedException {
    int failures = 0;
    while (true) {
      try {
        return orders.place(UUID.randomUUID().toString(), payload); // finding: regenerated_on_retry
      } catch (FeignException e) {
        if (++failures == 3) {
          throw e;
        }
        Thread.sleep(2);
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
