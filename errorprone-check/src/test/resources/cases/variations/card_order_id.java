// The key uses the ids of a gift card and a phone order, not a card or phone number.
package variations.card_order_id;

import java.util.UUID;
import org.springframework.web.client.RestClient;

class GiftCards {
  private final Psp psp;

  public GiftCards(Psp psp) {
    this.psp = psp;
  }

  public String redeem(UUID giftCardId, long phoneOrderId, String cardNumber) {
    String key = "redeem-" + giftCardId + "-" + phoneOrderId;
    return psp.post("/redemptions", "number=" + cardNumber, key);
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
