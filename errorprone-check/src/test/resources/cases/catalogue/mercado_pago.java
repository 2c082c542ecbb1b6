// The SDK draws a key for each write. Options from outside may hold one.
package catalogue.mercado_pago;

import com.mercadopago.client.payment.PaymentClient;
import com.mercadopago.client.payment.PaymentCreateRequest;
import com.mercadopago.core.MPRequestOptions;

@interface Retry {}

class Payments {
  PaymentClient payments;

  @Retry
  void create(PaymentCreateRequest request) throws Exception {
    payments.create(request); // finding: missing_on_retry
  }

  @Retry
  void refund(Long id) throws Exception {
    payments.refund(id); // finding: missing_on_retry
  }

  @Retry
  void capture(Long id) throws Exception {
    payments.capture(id); // finding: missing_on_retry
  }

  @Retry
  void given(Long id, MPRequestOptions options) throws Exception {
    payments.capture(id, options);
  }
}
