// The service builds its HttpHeaders with a key once and sends them with every payment.
package variations.shared_http_headers_field;

import java.util.UUID;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Service;
import org.springframework.web.client.RestTemplate;

@Service
class Payments {
  private final HttpHeaders headers = new HttpHeaders();
  private final RestTemplate rest;

  public Payments(RestTemplate rest, String apiKey) {
    this.rest = rest;
    headers.setBearerAuth(apiKey);
    headers.set("Idempotency-Key", UUID.randomUUID().toString()); // finding: key_reused
  }

  public String pay(String json) {
    return rest.postForObject("/payments", new HttpEntity<>(json, headers), String.class);
  }
}
