// The shared options carry no key, so Stripe draws a new one on each pass.
package variations.stripe_keyless_options;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Refund;
import com.stripe.net.RequestOptions;
import com.stripe.param.RefundCreateParams;

class Marketplace {
  private final StripeClient stripe;

  public Marketplace(StripeClient stripe) {
    this.stripe = stripe;
  }

  public Refund refund(String account, RefundCreateParams params) throws StripeException {
    RequestOptions options = RequestOptions.builder().setStripeAccount(account).build();
    int failures = 0;
    while (true) {
      try {
        return stripe.v1().refunds().create(params, options); // finding: missing_on_retry
      } catch (ApiConnectionException e) {
        failures++;
        if (failures > 2) {
          throw e;
        }
      }
    }
  }
}
