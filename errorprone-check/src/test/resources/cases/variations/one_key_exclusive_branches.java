// Only one of the two calls that share the key ever runs.
package variations.one_key_exclusive_branches;

import java.util.UUID;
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

class Settlement {
  private final Psp psp;

  public Settlement(Psp psp) {
    this.psp = psp;
  }

  public String close(String authorisation, boolean shipped) {
    String key = UUID.randomUUID().toString();
    if (shipped) {
      return psp.post("/captures", "authorisation=" + authorisation, key);
    }
    return psp.post("/voids", "authorisation=" + authorisation, key);
  }
}
