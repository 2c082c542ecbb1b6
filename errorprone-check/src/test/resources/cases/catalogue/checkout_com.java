// The key is the last string.
package catalogue.checkout_com;

import com.checkout.payments.PaymentsClient;
import com.checkout.payments.request.PaymentRequest;
import com.checkout.payments.request.PayoutRequest;
import java.util.UUID;

@interface Retry {}

class Payments {
  PaymentsClient payments;

  @Retry
  void requestPayment(PaymentRequest request) throws Exception {
    payments.requestPayment(request, UUID.randomUUID().toString()).get(); // finding: regenerated_on_retry
  }

  @Retry
  void requestPayout(PayoutRequest request) throws Exception {
    payments.requestPayout(request, UUID.randomUUID().toString()).get(); // finding: regenerated_on_retry
  }

  @Retry
  void capturePayment(String id) throws Exception {
    payments.capturePayment(id, UUID.randomUUID().toString()).get(); // finding: regenerated_on_retry
  }

  @Retry
  void refundPayment(String id) throws Exception {
    payments.refundPayment(id, UUID.randomUUID().toString()).get(); // finding: regenerated_on_retry
  }

  @Retry
  void voidPayment(String id) throws Exception {
    payments.voidPayment(id, UUID.randomUUID().toString()).get(); // finding: regenerated_on_retry
  }
}
