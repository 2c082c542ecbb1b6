// cancelByIdempotencyKey has to repeat the payment's key.
package variations.square_cancel_by_key;

import com.squareup.square.SquareClient;
import com.squareup.square.core.SquareException;
import com.squareup.square.types.CancelPaymentByIdempotencyKeyRequest;
import com.squareup.square.types.CreatePaymentRequest;
import com.squareup.square.types.Money;
import java.util.UUID;

class Barber {
  private final SquareClient square;

  public Barber(SquareClient square) {
    this.square = square;
  }

  public void charge(String source, Money price) {
    String key = UUID.randomUUID().toString();
    try {
      square.payments()
          .create(
              CreatePaymentRequest.builder().sourceId(source).idempotencyKey(key).amountMoney(price).build());
    } catch (SquareException e) {
      square.payments()
          .cancelByIdempotencyKey(
              CancelPaymentByIdempotencyKeyRequest.builder().idempotencyKey(key).build());
      throw e;
    }
  }
}
