// The UUID is drawn once before the loop; only the options wrapper is rebuilt for each attempt.
package sdks.course_enrolment;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.PaymentIntent;
import com.stripe.net.RequestOptions;
import com.stripe.param.PaymentIntentCreateParams;
import java.util.UUID;

class CourseEnrolment {
  private static final int MAX_ATTEMPTS = 3;

  private final StripeClient stripe;

  public CourseEnrolment(StripeClient stripe) {
    this.stripe = stripe;
  }

  public PaymentIntent enrol(String customerId, String email, long cents) throws StripeException {
    PaymentIntentCreateParams params =
        PaymentIntentCreateParams.builder()
            .setCustomer(customerId)
            .setReceiptEmail(email)
            .setAmount(cents)
            .setCurrency("gbp")
            .build();
    String key = UUID.randomUUID().toString();
    ApiConnectionException last = null;
    for (int attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      RequestOptions options =
          RequestOptions.builder().setIdempotencyKey(key).setReadTimeout(5_000 * attempt).build();
      try {
        return stripe.v1().paymentIntents().create(params, options);
      } catch (ApiConnectionException e) {
        last = e;
      }
    }
    throw last;
  }
}
