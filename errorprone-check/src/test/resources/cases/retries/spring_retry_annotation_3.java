// The caller builds the command and passes it to the @Retryable method of another bean.
package retries.spring_retry_annotation_3;

import java.net.URI;
import java.util.UUID;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpHeaders;
import org.springframework.retry.annotation.Backoff;
import org.springframework.retry.annotation.EnableRetry;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Component;
import org.springframework.stereotype.Service;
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

@Configuration
@EnableRetry
class AppConfig {}

@Component
class Gateway {
  private final AcquirerClient acquirer;

  public Gateway(AcquirerClient acquirer) {
    this.acquirer = acquirer;
  }

  @Retryable(retryFor = RestClientException.class, backoff = @Backoff(delay = 2))
  public String send(PaymentCommand command) {
    return acquirer.authorize(command);
  }
}

record PaymentCommand(String payload, String idempotencyKey) {}

@Service
class SettlementService {
  private final Gateway gateway;

  public SettlementService(Gateway gateway) {
    this.gateway = gateway;
  }

  public String authorize(String payload) {
    return gateway.send(new PaymentCommand(payload, UUID.randomUUID().toString()));
  }
}
