// The command and its key are made inside the inner retry loop.
package retries.nested_loop_2;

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

class OrderPayments {
  private final AcquirerClient acquirer;

  public OrderPayments(AcquirerClient acquirer) {
    this.acquirer = acquirer;
  }

  public void authorizeAll(List<String> payloads) {
    for (String payload : payloads) {
      for (int attempt = 1; ; attempt++) {
        PaymentCommand command = new PaymentCommand(payload, UUID.randomUUID().toString()); // finding: regenerated_on_retry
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
