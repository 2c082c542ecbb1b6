// Two UUIDs and a hyphen make 73 characters, and Adyen takes 64.
package variations.adyen_two_uuids;

import com.adyen.model.RequestOptions;
import com.adyen.model.checkout.PaymentRequest;
import com.adyen.model.checkout.PaymentResponse;
import com.adyen.service.checkout.PaymentsApi;
import com.adyen.service.exception.ApiException;
import java.io.IOException;
import java.util.UUID;

class Trains {
  private final PaymentsApi payments;

  public Trains(PaymentsApi payments) {
    this.payments = payments;
  }

  public PaymentResponse pay(UUID basketId, PaymentRequest request) throws ApiException, IOException {
    String key = basketId + "-" + UUID.randomUUID(); // finding: too_long
    return payments.payments(request, new RequestOptions().idempotencyKey(key));
  }
}
