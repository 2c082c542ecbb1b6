// The object whose field initializer draws the key is constructed once, before the loop.
package sdks.ski_passes;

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
class SkiPasses {
  private final PaymentsApi payments;

  public PaymentResponse buy(PaymentRequest request) throws ApiException, IOException {
    Authorisation authorisation = new Authorisation(payments, request);
    IOException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        return authorisation.run();
      } catch (IOException e) {
        last = e;
      }
    }
    throw last;
  }
}
