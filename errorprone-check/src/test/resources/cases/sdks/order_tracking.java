// The repeated call is a retrieve, which changes nothing and needs no key.
package sdks.order_tracking;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;

class OrderTracking {
  private final StripeClient stripe;

  public OrderTracking(StripeClient stripe) {
    this.stripe = stripe;
  }

  public String status(String paymentIntentId) throws StripeException {
    for (int tries = 0; ; tries++) {
      try {
        return stripe.v1().paymentIntents().retrieve(paymentIntentId).getStatus();
      } catch (ApiConnectionException e) {
        if (tries >= 2) {
          throw e;
        }
      }
    }
  }
}
