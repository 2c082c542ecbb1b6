// The header is sent with an empty value.
package variations.empty_key_constant;

import org.springframework.web.client.RestClient;

class Payments {
  private static final String NONE = ""; // finding: empty
  private final RestClient rest;

  public Payments(RestClient rest) {
    this.rest = rest;
  }

  public String pay(String json) {
    return rest.post()
        .uri("/payments")
        .header("Idempotency-Key", NONE)
        .body(json)
        .retrieve()
        .body(String.class);
  }
}
