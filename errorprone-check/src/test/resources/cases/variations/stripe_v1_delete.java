// A v1 delete sends no key and needs none.
package variations.stripe_v1_delete;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Customer;

class Erasure {
  private final StripeClient stripe;

  public Erasure(StripeClient stripe) {
    this.stripe = stripe;
  }

  public Customer erase(String customerId) throws StripeException {
    int failures = 0;
    while (true) {
      try {
        return stripe.v1().customers().delete(customerId);
      } catch (ApiConnectionException e) {
        failures++;
        if (failures > 2) {
          throw e;
        }
      }
    }
  }
}
