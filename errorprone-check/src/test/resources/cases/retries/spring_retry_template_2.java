// The HttpEntity and its key are built before RetryTemplate.execute.
package retries.spring_retry_template_2;

import java.net.URI;
import java.util.UUID;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpHeaders;
import org.springframework.retry.support.RetryTemplate;
import org.springframework.web.client.RestTemplate;

class CheckoutService {
  private final RetryTemplate template =
      RetryTemplate.builder().maxAttempts(3).fixedBackoff(2).build();
  private final RestTemplate rest = new RestTemplate();
  private final URI base;

  public CheckoutService(URI base) {
    this.base = base;
  }

  public String charge(String payload) {
    HttpHeaders headers = new HttpHeaders();
    headers.add("Idempotency-Key", UUID.randomUUID().toString());
    HttpEntity<String> entity = new HttpEntity<>(payload, headers);
    return template.execute(
        context -> rest.postForObject(base.resolve("charges"), entity, String.class));
  }
}
