// Each pass creates a different transfer and no failure is resent.
package variations.stripe_keyless_batch;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.param.TransferCreateParams;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

class Hosts {
  private static final Logger log = LoggerFactory.getLogger(Hosts.class);
  private final StripeClient stripe;

  public Hosts(StripeClient stripe) {
    this.stripe = stripe;
  }

  public void payAll(List<TransferCreateParams> transfers) {
    for (TransferCreateParams params : transfers) {
      try {
        stripe.v1().transfers().create(params);
      } catch (StripeException e) {
        log.error("transfer to {} failed", params.getDestination(), e);
      }
    }
  }
}
