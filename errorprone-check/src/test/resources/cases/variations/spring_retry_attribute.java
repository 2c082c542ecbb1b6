// The key is kept in a RetryContext attribute, which lasts across attempts.
package variations.spring_retry_attribute;

import java.util.UUID;
import org.springframework.retry.support.RetryTemplate;
import org.springframework.web.client.RestClient;

class Pledges {
  private final RetryTemplate template;
  private final Psp psp;

  public Pledges(RetryTemplate template, Psp psp) {
    this.template = template;
    this.psp = psp;
  }

  public String pledge(String json) {
    return template.execute(context -> {
      if (!context.hasAttribute("key")) {
        context.setAttribute("key", UUID.randomUUID().toString());
      }
      return psp.post("/pledges", json, (String) context.getAttribute("key"));
    });
  }
}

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
