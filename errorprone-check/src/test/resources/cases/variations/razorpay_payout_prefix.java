// A 7-character prefix and a UUID make 43, and Razorpay's payout header takes 36.
package variations.razorpay_payout_prefix;

import java.util.UUID;
import org.springframework.web.client.RestClient;

class Payouts {
  private final RestClient rest;

  public Payouts(RestClient rest) {
    this.rest = rest;
  }

  public String create(String json) {
    String key = String.format("payout-%s", UUID.randomUUID()); // finding: too_long
    return rest.post()
        .uri("/v1/payouts")
        .header("X-Payout-Idempotency", key)
        .body(json)
        .retrieve()
        .body(String.class);
  }
}
