// The record's one-argument constructor makes the key and is called on each attempt.
package retries.request_object_1;

import java.net.URI;
import java.util.UUID;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpHeaders;
import org.springframework.web.client.HttpServerErrorException;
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

class BillingService {
  private final AcquirerClient acquirer;

  public BillingService(AcquirerClient acquirer) {
    this.acquirer = acquirer;
  }

  public String authorize(String payload) {
    int attempt = 0;
    while (true) {
      try {
        return acquirer.authorize(new PaymentCommand(payload)); // finding: regenerated_on_retry
      } catch (HttpServerErrorException e) {
        if (++attempt == 3) {
          throw e;
        }
      }
    }
  }
}

record PaymentCommand(String payload, String idempotencyKey) {
  public PaymentCommand(String payload) {
    this(payload, UUID.randomUUID().toString());
  }
}
