// The ClientHttpRequestInterceptor sets a new key on each request that RetryTemplate makes.
package retries.spring_interceptor_1;

import java.net.URI;
import java.util.UUID;
import org.springframework.retry.support.RetryTemplate;
import org.springframework.web.client.RestTemplate;

class ChargeProcessor {
  private final RetryTemplate template =
      RetryTemplate.builder().maxAttempts(3).fixedBackoff(2).build();
  private final RestTemplate rest = new RestTemplate();
  private final URI charges;

  public ChargeProcessor(URI base) {
    this.charges = base.resolve("charges");
    rest.getInterceptors()
        .add(
            (request, body, execution) -> {
              request.getHeaders().set("Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
              return execution.execute(request, body);
            });
  }

  public String charge(String payload) {
    return template.execute(context -> rest.postForObject(charges, payload, String.class));
  }
}
