// toBuilder() drops the caller's key, so every attempt is sent without one.
package variations.stripe_to_builder;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.PaymentIntent;
import com.stripe.net.RequestOptions;
import com.stripe.param.PaymentIntentCreateParams;
import java.util.UUID;

class Hotels {
  private final StripeClient stripe;

  public Hotels(StripeClient stripe) {
    this.stripe = stripe;
  }

  public PaymentIntent hold(PaymentIntentCreateParams params) throws StripeException {
    RequestOptions keyed = RequestOptions.builder()
        .setIdempotencyKey(UUID.randomUUID().toString())
        .build();
    ApiConnectionException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        RequestOptions patient = keyed.toBuilder().setReadTimeout(30_000).build();
        return stripe.v1().paymentIntents().create(params, patient); // finding: missing_on_retry
      } catch (ApiConnectionException e) {
        last = e;
      }
    }
    throw last;
  }
}
