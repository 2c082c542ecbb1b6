// The try and the catch send the same key, made before both.
package retries.catch_block_2;

import feign.Feign;
import feign.FeignException;
import feign.Headers;
import feign.Param;
import feign.RequestLine;
import feign.Retryer;
import java.net.URI;
import java.util.UUID;

interface OrdersApi {
  @RequestLine("POST /orders")
  @Headers("Idempotency-Key: {key}")
  String place(@Param("key") String key, String body);

  static OrdersApi connect(URI base) {
    return Feign.builder().retryer(Retryer.NEVER_RETRY).target(OrdersApi.class, base.toString());
  }
}

class PaymentSubmitter {
  private final OrdersApi orders;

  public PaymentSubmitter(OrdersApi orders) {
    this.orders = orders;
  }

  public String place(String payload) {
    String key = UUID.randomUUID().toString();
    try {
      return orders.place(key, payload);
    } catch (FeignException.ServiceUnavailable e) {
      return orders.place(key, payload);
    }
  }
}
