// The retry is in the underlying Apache client, below the interceptor that draws the key.
package variations.spring_interceptor_over_apache;

import java.net.URI;
import java.util.UUID;
import org.apache.hc.client5.http.impl.DefaultHttpRequestRetryStrategy;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.core5.util.TimeValue;
import org.springframework.http.client.HttpComponentsClientHttpRequestFactory;
import org.springframework.web.client.RestTemplate;

class Billing {
  private final RestTemplate rest;

  public Billing() {
    CloseableHttpClient http = HttpClients.custom()
        .setRetryStrategy(new DefaultHttpRequestRetryStrategy(3, TimeValue.ofSeconds(1)))
        .build();
    rest = new RestTemplate(new HttpComponentsClientHttpRequestFactory(http));
    rest.getInterceptors().add((request, body, execution) -> {
      request.getHeaders().set("Idempotency-Key", UUID.randomUUID().toString());
      return execution.execute(request, body);
    });
  }

  public String bill(URI endpoint, String json) {
    return rest.postForObject(endpoint, json, String.class);
  }
}
