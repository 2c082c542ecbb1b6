// The default key is drawn by the one build() before the loop, and toBuilder() copies it into each
// attempt.
package sdks.car_wash;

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

@RequiredArgsConstructor
class CarWash {
  private final StripeClient stripe;

  public PaymentIntent finish(String customerId, long cents) throws StripeException {
    ChargeOrder order = ChargeOrder.builder().customerId(customerId).cents(cents).build();
    for (int attempt = 1; ; attempt++) {
      try {
        return submit(order.toBuilder().timeoutMillis(5_000 * attempt).build());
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

@Value
@Builder(toBuilder = true)
class ChargeOrder {
  @Builder.Default String idempotencyKey = UUID.randomUUID().toString();
  String customerId;
  long cents;
  @Builder.Default int timeoutMillis = 5_000;
}
