// The loop repeats a create with no key, so the SDK invents a different one for every attempt.
package sdks.parking_fees;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.PaymentIntent;
import com.stripe.param.PaymentIntentCreateParams;

class ParkingFees {
  private final StripeClient stripe;

  public ParkingFees(StripeClient stripe) {
    this.stripe = stripe;
  }

  public PaymentIntent bill(String customerId, String paymentMethod, long cents)
      throws StripeException {
    PaymentIntentCreateParams params =
        PaymentIntentCreateParams.builder()
            .setCustomer(customerId)
            .setPaymentMethod(paymentMethod)
            .setAmount(cents)
            .setCurrency("usd")
            .setConfirm(true)
            .build();
    for (int tries = 0; ; tries++) {
      try {
        return stripe.v1().paymentIntents().create(params); // finding: missing_on_retry
      } catch (ApiConnectionException e) {
        if (tries >= 2) {
          throw e;
        }
      }
    }
  }
}
