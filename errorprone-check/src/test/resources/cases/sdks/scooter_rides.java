// The @Builder.Default initializer draws a new UUID at each build(), and build() runs inside the
// loop.
package sdks.scooter_rides;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.PaymentIntent;
import com.stripe.net.RequestOptions;
import com.stripe.param.PaymentIntentCreateParams;
import java.util.UUID;
import lombok.Builder;
import lombok.RequiredArgsConstructor;
import lombok.Value;

@Value
@Builder
class ChargeOrder {
  @Builder.Default String idempotencyKey = UUID.randomUUID().toString();
  String customerId;
  long cents;
  @Builder.Default int timeoutMillis = 5_000;
}

@RequiredArgsConstructor
class ScooterRides {
  private final StripeClient stripe;

  public PaymentIntent endRide(String customerId, long cents) throws StripeException {
    for (int attempt = 1; ; attempt++) {
      try {
        return submit(ChargeOrder.builder().customerId(customerId).cents(cents).build()); // finding: regenerated_on_retry
      } catch (ApiConnectionException e) {
        if (attempt == 3) {
          throw e;
        }
      }
    }
  }

  private PaymentIntent submit(ChargeOrder order) throws StripeException {
    PaymentIntentCreateParams params =
        PaymentIntentCreateParams.builder()
            .setCustomer(order.getCustomerId())
            .setAmount(order.getCents())
            .setCurrency("usd")
            .build();
    RequestOptions options =
        RequestOptions.builder()
            .setIdempotencyKey(order.getIdempotencyKey())
            .setReadTimeout(order.getTimeoutMillis())
            .build();
    return stripe.v1().paymentIntents().create(params, options);
  }
}
