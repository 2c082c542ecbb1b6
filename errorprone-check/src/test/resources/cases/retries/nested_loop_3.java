// The key is made inside the batch loop and outside the retry loop.
package retries.nested_loop_3;

import java.net.URI;
import java.util.List;
import java.util.UUID;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpHeaders;
import org.springframework.web.client.RestClientException;
import org.springframework.web.client.RestTemplate;

class AcquirerClient {
  private final RestTemplate rest = new RestTemplate();
  private final URI base;

  public AcquirerClient(URI base) {
    this.base = base;
  }

  public String authorize(PaymentCommand command) {
    HttpHeaders headers = new HttpHeaders();
    headers.set("Idempotency-Key", command.idempotencyKey());
    return rest.postForObject(
        base.resolve("authorizations"), new HttpEntity<>(command.payload(), headers), String.class);
  }
}

class CheckoutService {
  private final AcquirerClient acquirer;

  public CheckoutService(AcquirerClient acquirer) {
    this.acquirer = acquirer;
  }

  public void authorizeAll(List<String> payloads) {
    for (String payload : payloads) {
      PaymentCommand command = new PaymentCommand(payload, UUID.randomUUID().toString());
      for (int attempt = 1; ; attempt++) {
        try {
          acquirer.authorize(command);
          break;
        } catch (RestClientException e) {
          if (attempt == 3) {
            throw e;
          }
        }
      }
    }
  }
}

record PaymentCommand(String payload, String idempotencyKey) {}
