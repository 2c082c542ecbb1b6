// The resend after a 401 renews the bearer token and keeps the key.
package variations.token_refresh_same_key;

import java.util.UUID;
import org.springframework.web.client.HttpClientErrorException;
import org.springframework.web.client.RestClient;

class Payments {
  private final RestClient rest;
  private final Tokens tokens;

  public Payments(RestClient rest, Tokens tokens) {
    this.rest = rest;
    this.tokens = tokens;
  }

  public String pay(String json) {
    String key = UUID.randomUUID().toString();
    try {
      return send(json, tokens.current(), key);
    } catch (HttpClientErrorException.Unauthorized e) {
      return send(json, tokens.refresh(), key);
    }
  }

  private String send(String json, String bearer, String key) {
    return rest.post()
        .uri("/payments")
        .header("Authorization", "Bearer " + bearer)
        .header("Idempotency-Key", key)
        .body(json)
        .retrieve()
        .body(String.class);
  }
}

interface Tokens {
  String current();
  String refresh();
}
