// One keyed RequestOptions is passed to both the customer create and the subscription create.
package sdks.gym_signup;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Customer;
import com.stripe.model.Subscription;
import com.stripe.net.RequestOptions;
import com.stripe.param.CustomerCreateParams;
import com.stripe.param.SubscriptionCreateParams;
import java.util.UUID;

class GymSignup {
  private final StripeClient stripe;

  public GymSignup(StripeClient stripe) {
    this.stripe = stripe;
  }

  public Subscription join(String paymentMethod, String priceId) throws StripeException {
    RequestOptions options =
        RequestOptions.builder().setIdempotencyKey(UUID.randomUUID().toString()).build();
    Customer customer =
        stripe
            .v1()
            .customers()
            .create(CustomerCreateParams.builder().setPaymentMethod(paymentMethod).build(), options);
    SubscriptionCreateParams params =
        SubscriptionCreateParams.builder()
            .setCustomer(customer.getId())
            .addItem(SubscriptionCreateParams.Item.builder().setPrice(priceId).build())
            .build();
    return stripe.v1().subscriptions().create(params, options); // finding: key_reused
  }
}
