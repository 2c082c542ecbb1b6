// The only varying part of the key is currentTimeMillis, which two concurrent top-ups can share.
package sdks.transit_card;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.PaymentIntent;
import com.stripe.net.RequestOptions;
import com.stripe.param.PaymentIntentCreateParams;

class TransitCard {
  private final StripeClient stripe;

  public TransitCard(StripeClient stripe) {
    this.stripe = stripe;
  }

  public PaymentIntent topUp(String customerId, long cents) throws StripeException {
    PaymentIntentCreateParams params =
        PaymentIntentCreateParams.builder()
            .setCustomer(customerId)
            .setAmount(cents)
            .setCurrency("eur")
            .build();
    RequestOptions options =
        RequestOptions.builder()
            .setIdempotencyKey("transit-card-topup-" + System.currentTimeMillis()) // finding: weak_source
            .build();
    return stripe.v1().paymentIntents().create(params, options);
  }
}
