// A 9-character prefix plus a 36-character UUID is exactly the 45 that CreatePayment allows.
package sdks.flower_stall;

import com.squareup.square.SquareClient;
import com.squareup.square.types.CreatePaymentRequest;
import com.squareup.square.types.CreatePaymentResponse;
import com.squareup.square.types.Currency;
import com.squareup.square.types.Money;
import java.util.UUID;

class FlowerStall {
  private static final String PREFIX = "bouquets-";

  private final SquareClient square;

  public FlowerStall(SquareClient square) {
    this.square = square;
  }

  public CreatePaymentResponse sell(String sourceId, long cents) {
    CreatePaymentRequest request =
        CreatePaymentRequest.builder()
            .sourceId(sourceId)
            .idempotencyKey(PREFIX + UUID.randomUUID())
            .amountMoney(Money.builder().amount(cents).currency(Currency.USD).build())
            .build();
    return square.payments().create(request);
  }
}
