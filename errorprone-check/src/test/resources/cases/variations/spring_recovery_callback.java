// The RecoveryCallback runs once and draws a key for a different operation, a support ticket.
package variations.spring_recovery_callback;

import java.util.UUID;
import org.springframework.retry.support.RetryTemplate;
import org.springframework.web.client.RestClient;

class Psp {
  private final RestClient rest;

  public Psp(RestClient rest) {
    this.rest = rest;
  }

  public String post(String path, String json, String token) {
    return rest.post()
        .uri(path)
        .header("X-Idempotency-Key", token)
        .body(json)
        .retrieve()
        .body(String.class);
  }
}

class Renewals {
  private final RetryTemplate template;
  private final Psp psp;

  public Renewals(RetryTemplate template, Psp psp) {
    this.template = template;
    this.psp = psp;
  }

  public String renew(String json) {
    String key = UUID.randomUUID().toString();
    return template.execute(
        context -> psp.post("/renewals", json, key), context -> psp.post("/support-tickets", "renewal failed", UUID.randomUUID().toString()));
  }
}
