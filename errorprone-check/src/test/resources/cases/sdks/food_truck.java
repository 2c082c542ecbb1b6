// The key has only a million possible values, drawn from Math.random.
package sdks.food_truck;

import com.squareup.square.SquareClient;
import com.squareup.square.types.CreatePaymentRequest;
import com.squareup.square.types.CreatePaymentResponse;
import com.squareup.square.types.Currency;
import com.squareup.square.types.Money;

class FoodTruck {
  private final SquareClient square;

  public FoodTruck(SquareClient square) {
    this.square = square;
  }

  public CreatePaymentResponse charge(String sourceId, long cents) {
    int suffix = (int) (Math.random() * 1_000_000); // finding: weak_source
    return square
        .payments()
        .create(
            CreatePaymentRequest.builder()
                .sourceId(sourceId)
                .idempotencyKey("food-truck-sale-" + suffix)
                .amountMoney(Money.builder().amount(cents).currency(Currency.USD).build())
                .build());
  }
}
