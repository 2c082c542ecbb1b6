// The @Headers annotation sends one literal key with every order.
package variations.annotation_fixed_key;

import feign.Headers;
import feign.RequestLine;

class Orders {
  private final OrdersApi api;

  public Orders(OrdersApi api) {
    this.api = api;
  }

  public String place(String json) {
    return api.create(json);
  }
}

interface OrdersApi {
  @RequestLine("POST /orders")
  @Headers("Idempotency-Key: 3d6f0a52-8c1b-4e97-b4a3-6f21c9d07e58") // finding: key_reused
  String create(String json);
}
