// A v2 POST is repeated with no key, so the SDK draws one for each call.
package variations.stripe_v2_post;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.param.v2.core.EventDestinationCreateParams;

class Hooks {
  private final StripeClient stripe;

  public Hooks(StripeClient stripe) {
    this.stripe = stripe;
  }

  public String register(EventDestinationCreateParams params) throws StripeException {
    ApiConnectionException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        return stripe.v2().core().eventDestinations().create(params).getId(); // finding: missing_on_retry
      } catch (ApiConnectionException e) {
        last = e;
      }
    }
    throw last;
  }
}
