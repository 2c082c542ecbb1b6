// One mutable options object is given a new key before each different payment.
package variations.adyen_set_per_item;

import com.adyen.model.RequestOptions;
import com.adyen.model.checkout.PaymentRequest;
import com.adyen.service.checkout.PaymentsApi;
import com.adyen.service.exception.ApiException;
import java.io.IOException;
import java.util.List;
import java.util.UUID;

class Memberships {
  private final PaymentsApi payments;

  public Memberships(PaymentsApi payments) {
    this.payments = payments;
  }

  public void renew(List<PaymentRequest> requests) throws ApiException, IOException {
    RequestOptions options = new RequestOptions();
    for (PaymentRequest request : requests) {
      options.idempotencyKey(UUID.randomUUID().toString());
      payments.payments(request, options);
    }
  }
}
