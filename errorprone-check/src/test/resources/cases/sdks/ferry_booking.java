// The key is a field initializer of an object that is constructed anew on each attempt.
package sdks.ferry_booking;

import com.adyen.model.RequestOptions;
import com.adyen.model.checkout.PaymentRequest;
import com.adyen.model.checkout.PaymentResponse;
import com.adyen.service.checkout.PaymentsApi;
import com.adyen.service.exception.ApiException;
import java.io.IOException;
import java.util.UUID;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
class Authorisation {
  private final String key = UUID.randomUUID().toString();
  private final PaymentsApi payments;
  private final PaymentRequest request;

  PaymentResponse run() throws ApiException, IOException {
    return payments.payments(request, new RequestOptions().idempotencyKey(key));
  }
}

@RequiredArgsConstructor
class FerryBooking {
  private final PaymentsApi payments;

  public PaymentResponse confirm(PaymentRequest request) throws ApiException, IOException {
    IOException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        return new Authorisation(payments, request).run(); // finding: regenerated_on_retry
      } catch (IOException e) {
        last = e;
      }
    }
    throw last;
  }
}
