// The key is made once before a loop over different drivers, so every transfer after the first
// collides with it.
package sdks.driver_earnings;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Transfer;
import com.stripe.net.RequestOptions;
import com.stripe.param.TransferCreateParams;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

class DriverEarnings {
  private final StripeClient stripe;

  public DriverEarnings(StripeClient stripe) {
    this.stripe = stripe;
  }

  public record Earning(String accountId, long cents) {}

  public List<Transfer> settle(List<Earning> earnings) throws StripeException {
    RequestOptions options =
        RequestOptions.builder().setIdempotencyKey(UUID.randomUUID().toString()).build(); // finding: key_reused
    List<Transfer> transfers = new ArrayList<>();
    for (Earning earning : earnings) {
      TransferCreateParams params =
          TransferCreateParams.builder()
              .setDestination(earning.accountId())
              .setAmount(earning.cents())
              .setCurrency("usd")
              .build();
      transfers.add(stripe.v1().transfers().create(params, options));
    }
    return transfers;
  }
}
