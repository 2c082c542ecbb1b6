// Base64 does not hide the email address in the key.
package variations.sensitive_base64_email;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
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

class Signups {
  private final Psp psp;

  public Signups(Psp psp) {
    this.psp = psp;
  }

  public String register(String email, String json) {
    String key = Base64.getUrlEncoder()
        .withoutPadding()
        .encodeToString(("signup:" + email).getBytes(StandardCharsets.UTF_8)); // finding: sensitive_data
    return psp.post("/customers", json, key);
  }
}
