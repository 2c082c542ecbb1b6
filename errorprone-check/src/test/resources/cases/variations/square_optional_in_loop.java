// The Optional overload gets a new UUID on each attempt.
package variations.square_optional_in_loop;

import com.squareup.square.SquareClient;
import com.squareup.square.core.SquareException;
import com.squareup.square.types.CreateOrderRequest;
import com.squareup.square.types.CreateOrderResponse;
import com.squareup.square.types.Order;
import java.util.Optional;
import java.util.UUID;

class Deli {
  private final SquareClient square;

  public Deli(SquareClient square) {
    this.square = square;
  }

  public CreateOrderResponse open(Order order) {
    SquareException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        return square.orders()
            .create(
                CreateOrderRequest.builder().order(order).idempotencyKey(Optional.of(UUID.randomUUID().toString())).build()); // finding: regenerated_on_retry
      } catch (SquareException e) {
        last = e;
      }
    }
    throw last;
  }
}
