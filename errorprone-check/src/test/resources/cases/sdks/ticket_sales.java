// Each pass of the loop builds options with a new UUID, so a lost response leads to a second
// PaymentIntent.
package sdks.ticket_sales;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.PaymentIntent;
import com.stripe.net.RequestOptions;
import com.stripe.param.PaymentIntentCreateParams;
import java.util.UUID;

class TicketSales {
  private static final int MAX_ATTEMPTS = 3;

  private final StripeClient stripe;

  public TicketSales(StripeClient stripe) {
    this.stripe = stripe;
  }

  public PaymentIntent sell(String customerId, long cents) throws StripeException {
    PaymentIntentCreateParams params =
        PaymentIntentCreateParams.builder()
            .setCustomer(customerId)
            .setAmount(cents)
            .setCurrency("eur")
            .build();
    ApiConnectionException last = null;
    for (int attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      RequestOptions options =
          RequestOptions.builder().setIdempotencyKey(UUID.randomUUID().toString()).build(); // finding: regenerated_on_retry
      try {
        return stripe.v1().paymentIntents().create(params, options);
      } catch (ApiConnectionException e) {
        last = e;
      }
    }
    throw last;
  }
}
