// The key is made outside both loops, so it is stable across retries but shared by all items.
package retries.nested_loop_1;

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
    String key = UUID.randomUUID().toString(); // finding: key_reused
    for (String payload : payloads) {
      for (int attempt = 1; ; attempt++) {
        try {
          acquirer.authorize(new PaymentCommand(payload, key));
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
