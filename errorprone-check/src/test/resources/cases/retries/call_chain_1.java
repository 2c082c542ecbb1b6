// The loop calls an interface whose only implementation makes a key per call.
package retries.call_chain_1;

import java.util.UUID;
import org.springframework.web.client.RestClient;

class BillingService {
  private final PaymentPort port;

  public BillingService(PaymentPort port) {
    this.port = port;
  }

  public String pay(String payload) {
    RuntimeException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        return port.pay(payload);
      } catch (RuntimeException e) {
        last = e;
      }
    }
    throw last;
  }
}

interface PaymentPort {
  String pay(String payload);
}

class RestPaymentPort implements PaymentPort {
  private final RestClient rest;

  public RestPaymentPort(RestClient rest) {
    this.rest = rest;
  }

  @Override
  public String pay(String payload) {
    return rest.post()
        .uri("/charges")
        .header("Idempotency-Key", UUID.randomUUID().toString()) // finding: regenerated_on_retry
        .body(payload)
        .retrieve()
        .body(String.class);
  }
}
