// setIdempotencyKey(null) gives no key, so each attempt gets a new one from the SDK.
package variations.stripe_null_key;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Transfer;
import com.stripe.net.RequestOptions;
import com.stripe.param.TransferCreateParams;

class Sellers {
  private final StripeClient stripe;

  public Sellers(StripeClient stripe) {
    this.stripe = stripe;
  }

  public Transfer pay(TransferCreateParams params) throws StripeException {
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(null).build();
    for (int attempt = 1; ; attempt++) {
      try {
        return stripe.v1().transfers().create(params, options); // finding: missing_on_retry
      } catch (ApiConnectionException e) {
        if (attempt >= 3) {
          throw e;
        }
      }
    }
  }
}
