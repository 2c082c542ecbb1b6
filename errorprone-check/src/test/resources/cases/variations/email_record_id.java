// The key uses the surrogate id of an email message and not its address.
package variations.email_record_id;

import java.util.UUID;
import org.springframework.web.client.RestClient;

record Email(UUID id, String to, String json) {}

class Mailer {
  private final Psp psp;

  public Mailer(Psp psp) {
    this.psp = psp;
  }

  public String send(Email email) {
    return psp.post("/emails", email.json(), "welcome-email-" + email.id());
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
