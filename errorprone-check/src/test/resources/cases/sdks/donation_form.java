// The only retries are the SDK's own, and they resend the key the SDK generated for the call.
package sdks.donation_form;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.PaymentIntent;
import com.stripe.param.PaymentIntentCreateParams;

class DonationForm {
  private final StripeClient stripe;

  public DonationForm(StripeClient.StripeClientBuilder settings) {
    this.stripe = settings.setMaxNetworkRetries(3).build();
  }

  public PaymentIntent donate(String campaign, long cents) throws StripeException {
    PaymentIntentCreateParams params =
        PaymentIntentCreateParams.builder()
            .setAmount(cents)
            .setCurrency("usd")
            .putMetadata("campaign", campaign)
            .build();
    return stripe.v1().paymentIntents().create(params);
  }
}
