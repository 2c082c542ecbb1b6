// The customer and the subscription each get their own suffix on one UUID.
package variations.stripe_key_per_step;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Customer;
import com.stripe.model.Subscription;
import com.stripe.net.RequestOptions;
import com.stripe.param.CustomerCreateParams;
import com.stripe.param.SubscriptionCreateParams;
import java.util.UUID;

class Club {
  private final StripeClient stripe;

  public Club(StripeClient stripe) {
    this.stripe = stripe;
  }

  public Subscription join(CustomerCreateParams member, String price) throws StripeException {
    String signup = UUID.randomUUID().toString();
    Customer customer = stripe.v1().customers().create(member, keyed(signup + "-customer"));
    SubscriptionCreateParams params = SubscriptionCreateParams.builder()
        .setCustomer(customer.getId())
        .addItem(SubscriptionCreateParams.Item.builder().setPrice(price).build())
        .build();
    return stripe.v1().subscriptions().create(params, keyed(signup + "-subscription"));
  }

  private static RequestOptions keyed(String key) {
    return RequestOptions.builder().setIdempotencyKey(key).build();
  }
}
