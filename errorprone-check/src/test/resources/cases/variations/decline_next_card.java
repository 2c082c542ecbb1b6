// After a definite decline the next card is a new operation with a new key.
package variations.decline_next_card;

import com.stripe.StripeClient;
import com.stripe.exception.CardException;
import com.stripe.exception.StripeException;
import com.stripe.model.PaymentIntent;
import com.stripe.net.RequestOptions;
import com.stripe.param.PaymentIntentCreateParams;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

class Dunning {
  private static final Logger log = LoggerFactory.getLogger(Dunning.class);
  private final StripeClient stripe;

  public Dunning(StripeClient stripe) {
    this.stripe = stripe;
  }

  public Optional<PaymentIntent> collect(String customer, List<String> cards, long cents) throws StripeException {
    for (String card : cards) {
      PaymentIntentCreateParams params = PaymentIntentCreateParams.builder()
          .setCustomer(customer)
          .setPaymentMethod(card)
          .setAmount(cents)
          .setCurrency("usd")
          .setConfirm(true)
          .build();
      try {
        return Optional.of(
            stripe.v1().paymentIntents().create(params, RequestOptions.builder().setIdempotencyKey(UUID.randomUUID().toString()).build()));
      } catch (CardException e) {
        log.info("declined: {}", e.getDeclineCode());
      }
    }
    return Optional.empty();
  }
}
