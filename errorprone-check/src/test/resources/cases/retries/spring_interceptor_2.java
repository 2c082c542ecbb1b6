// The caller sets the key before RetryTemplate.execute, so the guarded interceptor never makes one.
package retries.spring_interceptor_2;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.UUID;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpRequest;
import org.springframework.http.client.ClientHttpRequestExecution;
import org.springframework.http.client.ClientHttpRequestInterceptor;
import org.springframework.http.client.ClientHttpResponse;
import org.springframework.retry.support.RetryTemplate;
import org.springframework.web.client.RestTemplate;

class BillingService {
  private final RetryTemplate template =
      RetryTemplate.builder().maxAttempts(3).fixedBackoff(2).build();
  private final RestTemplate rest = new RestTemplate();
  private final URI charges;

  public BillingService(URI base) {
    this.charges = base.resolve("charges");
    rest.setInterceptors(List.of(new KeyInterceptor()));
  }

  public String charge(String payload) {
    HttpHeaders headers = new HttpHeaders();
    headers.set("Idempotency-Key", UUID.randomUUID().toString());
    HttpEntity<String> entity = new HttpEntity<>(payload, headers);
    return template.execute(context -> rest.postForObject(charges, entity, String.class));
  }
}

class KeyInterceptor implements ClientHttpRequestInterceptor {
  private static final String HEADER = "Idempotency-Key";

  @Override
  public ClientHttpResponse intercept(
      HttpRequest request, byte[] body, ClientHttpRequestExecution execution) throws IOException {
    if (!request.getHeaders().containsHeader(HEADER)) {
      request.getHeaders().set(HEADER, UUID.randomUUID().toString());
    }
    return execution.execute(request, body);
  }
}
