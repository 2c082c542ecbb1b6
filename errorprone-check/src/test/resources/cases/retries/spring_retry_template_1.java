// The RetryCallback builds the headers and their UUID.
package retries.spring_retry_template_1;

import java.net.URI;
import java.util.UUID;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpHeaders;
import org.springframework.retry.support.RetryTemplate;
import org.springframework.web.client.RestTemplate;

class OrderPayments {
  private final RetryTemplate template =
      RetryTemplate.builder().maxAttempts(3).fixedBackoff(2).build();
  private final RestTemplate rest = new RestTemplate();
  private final URI base;

  public OrderPayments(URI base) {
    this.base = base;
  }

  public String charge(String payload) {
    return template.execute(
        context -> {
          HttpHeaders headers = new HttpHeaders();
          headers.add("Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
          return rest.postForObject(
              base.resolve("charges"), new HttpEntity<>(payload, headers), String.class);
        });
  }
}
