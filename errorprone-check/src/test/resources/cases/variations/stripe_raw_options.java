// RawRequestOptions gets a new UUID on every attempt.
package variations.stripe_raw_options;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.net.ApiResource;
import com.stripe.net.RawRequestOptions;
import java.util.UUID;

class Previews {
  private final StripeClient stripe;

  public Previews(StripeClient stripe) {
    this.stripe = stripe;
  }

  public String create(String form) throws StripeException {
    for (int attempt = 1; ; attempt++) {
      try {
        RawRequestOptions options = RawRequestOptions.builder()
            .setIdempotencyKey(UUID.randomUUID().toString()) // finding: regenerated_on_retry
            .build();
        return stripe.rawRequest(ApiResource.RequestMethod.POST, "/v1/payouts", form, options)
            .body();
      } catch (ApiConnectionException e) {
        if (attempt >= 3) {
          throw e;
        }
      }
    }
  }
}
