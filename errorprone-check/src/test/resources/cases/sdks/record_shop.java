// A 10-character prefix plus a 36-character UUID is 46, one more than the 45 that CreatePayment
// allows.
package sdks.record_shop;

import com.squareup.square.SquareClient;
import com.squareup.square.types.CreatePaymentRequest;
import com.squareup.square.types.CreatePaymentResponse;
import com.squareup.square.types.Currency;
import com.squareup.square.types.Money;
import java.util.UUID;

class RecordShop {
  private static final String PREFIX = "preorders-";

  private final SquareClient square;

  public RecordShop(SquareClient square) {
    this.square = square;
  }

  public CreatePaymentResponse reserve(String sourceId, long cents) {
    CreatePaymentRequest request =
        CreatePaymentRequest.builder()
            .sourceId(sourceId)
            .idempotencyKey(PREFIX + UUID.randomUUID()) // finding: too_long
            .amountMoney(Money.builder().amount(cents).currency(Currency.USD).build())
            .build();
    return square.payments().create(request);
  }
}
