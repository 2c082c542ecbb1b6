// The options are made once, but their key is set anew on each attempt.
package variations.adyen_set_in_loop;

import com.adyen.model.RequestOptions;
import com.adyen.model.checkout.PaymentRequest;
import com.adyen.model.checkout.PaymentResponse;
import com.adyen.service.checkout.PaymentsApi;
import com.adyen.service.exception.ApiException;
import java.io.IOException;
import java.util.UUID;

class Flights {
  private final PaymentsApi payments;

  public Flights(PaymentsApi payments) {
    this.payments = payments;
  }

  public PaymentResponse pay(PaymentRequest request) throws ApiException, IOException {
    RequestOptions options = new RequestOptions();
    IOException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        options.setIdempotencyKey(UUID.randomUUID().toString()); // finding: regenerated_on_retry
        return payments.payments(request, options);
      } catch (IOException e) {
        last = e;
      }
    }
    throw last;
  }
}
