// The catch block sends a refund, a different operation, with its own key.
package variations.saga_compensation_new_key;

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

interface Rooms {
  void reserve(String bookingId);
}

class TripSaga {
  private final Psp psp;
  private final Rooms rooms;

  public TripSaga(Psp psp, Rooms rooms) {
    this.psp = psp;
    this.rooms = rooms;
  }

  public void book(String bookingId, String json) {
    String chargeId = psp.post("/charges", json, UUID.randomUUID().toString());
    try {
      rooms.reserve(bookingId);
    } catch (RuntimeException e) {
      psp.post("/refunds", "charge=" + chargeId, UUID.randomUUID().toString());
      throw e;
    }
  }
}
