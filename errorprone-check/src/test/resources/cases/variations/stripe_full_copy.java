// toBuilderFullCopy() carries the key into every attempt.
package variations.stripe_full_copy;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.PaymentIntent;
import com.stripe.net.RequestOptions;
import com.stripe.param.PaymentIntentCreateParams;
import java.util.UUID;

class Hostels {
  private final StripeClient stripe;

  public Hostels(StripeClient stripe) {
    this.stripe = stripe;
  }

  public PaymentIntent hold(PaymentIntentCreateParams params) throws StripeException {
    RequestOptions keyed = RequestOptions.builder()
        .setIdempotencyKey(UUID.randomUUID().toString())
        .build();
    int failures = 0;
    while (true) {
      try {
        RequestOptions patient = keyed.toBuilderFullCopy().setReadTimeout(30_000).build();
        return stripe.v1().paymentIntents().create(params, patient);
      } catch (ApiConnectionException e) {
        failures++;
        if (failures > 2) {
          throw e;
        }
      }
    }
  }
}
