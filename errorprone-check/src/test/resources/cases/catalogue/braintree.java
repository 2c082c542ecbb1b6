// The key has a name of its own.
package catalogue.braintree;

import com.braintreegateway.BraintreeGateway;
import com.braintreegateway.TransactionRequest;
import java.util.UUID;

@interface Retry {}

class Payments {
  BraintreeGateway gateway;

  @Retry
  void sell(String nonce) throws Exception {
    gateway.transaction().sale(new TransactionRequest().paymentMethodNonce(nonce)
        .apiRequestKey(UUID.randomUUID().toString())); // finding: regenerated_on_retry
  }
}
