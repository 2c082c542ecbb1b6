// The retried method captures through the model API with no key.
package variations.stripe_model_capture;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.PaymentIntent;
import com.stripe.param.PaymentIntentCaptureParams;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;

@Service
class Fulfilment {
  @Retryable(retryFor = ApiConnectionException.class)
  public PaymentIntent capture(String intentId, long cents) throws StripeException {
    PaymentIntent intent = PaymentIntent.retrieve(intentId);
    return intent.capture(PaymentIntentCaptureParams.builder().setAmountToCapture(cents).build()); // finding: missing_on_retry
  }
}
