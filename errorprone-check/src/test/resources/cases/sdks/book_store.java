// The key is rebuilt inside the loop but always from the same order id, and Stripe documents no
// rule against a colon or a short key.
package sdks.book_store;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.PaymentIntent;
import com.stripe.net.RequestOptions;
import com.stripe.param.PaymentIntentCreateParams;

class BookStore {
  private final StripeClient stripe;

  public BookStore(StripeClient stripe) {
    this.stripe = stripe;
  }

  public record Order(long id, String email, long cents) {}

  public PaymentIntent pay(Order order) throws StripeException {
    PaymentIntentCreateParams params =
        PaymentIntentCreateParams.builder()
            .setAmount(order.cents())
            .setCurrency("usd")
            .setReceiptEmail(order.email())
            .build();
    for (int attempt = 1; ; attempt++) {
      try {
        RequestOptions options =
            RequestOptions.builder().setIdempotencyKey("order:" + order.id()).build();
        return stripe.v1().paymentIntents().create(params, options);
      } catch (ApiConnectionException e) {
        if (attempt == 3) {
          throw e;
        }
      }
    }
  }
}
