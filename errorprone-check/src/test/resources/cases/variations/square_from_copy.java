// Builder.from copies the key drawn before the loop.
package variations.square_from_copy;

import com.squareup.square.SquareClient;
import com.squareup.square.core.SquareException;
import com.squareup.square.types.CreatePaymentRequest;
import com.squareup.square.types.CreatePaymentResponse;
import com.squareup.square.types.Money;
import java.util.UUID;

class Bakery {
  private final SquareClient square;

  public Bakery(SquareClient square) {
    this.square = square;
  }

  public CreatePaymentResponse sell(String source, Money price) {
    CreatePaymentRequest first = CreatePaymentRequest.builder()
        .sourceId(source)
        .idempotencyKey(UUID.randomUUID().toString())
        .amountMoney(price)
        .build();
    int failures = 0;
    while (true) {
      try {
        return square.payments().create(CreatePaymentRequest.builder().from(first).build());
      } catch (SquareException e) {
        failures++;
        if (failures > 2) {
          throw e;
        }
      }
    }
  }
}
