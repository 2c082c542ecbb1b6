// Razorpay's refund header takes only letters, digits, hyphens and underscores, and the key has a
// colon.
package variations.razorpay_refund_colon;

import java.util.UUID;
import org.springframework.web.client.RestClient;

class Refunds {
  private final RestClient rest;

  public Refunds(RestClient rest) {
    this.rest = rest;
  }

  public String refund(UUID refundId, String json) {
    return rest.post()
        .uri("/v1/refunds")
        .header("X-Refund-Idempotency", "refund:" + refundId) // finding: unsafe_characters
        .body(json)
        .retrieve()
        .body(String.class);
  }
}
