// The 58-character key is within the 192 that CreateOrder takes.
package variations.square_order_limit;

import com.squareup.square.SquareClient;
import com.squareup.square.types.CreateOrderRequest;
import com.squareup.square.types.CreateOrderResponse;
import com.squareup.square.types.Order;
import java.util.UUID;

class Catering {
  private final SquareClient square;

  public Catering(SquareClient square) {
    this.square = square;
  }

  public CreateOrderResponse open(Order order) {
    String key = "catering-online-order-" + UUID.randomUUID();
    return square.orders()
        .create(CreateOrderRequest.builder().order(order).idempotencyKey(key).build());
  }
}
