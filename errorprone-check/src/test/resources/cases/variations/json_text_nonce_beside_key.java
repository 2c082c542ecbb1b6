// Only the nonce and the time in the JSON text change, and the idempotency_key is the sale's id.
package variations.json_text_nonce_beside_key;

import java.io.IOException;
import java.util.Map;
import java.util.UUID;

class Diner {
  private final Transport transport;

  public Diner(Transport transport) {
    this.transport = transport;
  }

  public String pay(UUID saleId, long cents) throws IOException {
    IOException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        String json = "{\"nonce\":\"" + UUID.randomUUID() + "\",\"idempotency_key\":\"" + saleId + "\",\"sent_at\":" + System.currentTimeMillis() + ",\"amount\":" + cents + "}";
        return transport.post("/payments", Map.of(), json);
      } catch (IOException e) {
        last = e;
      }
    }
    throw last;
  }
}

interface Transport {
  String post(String path, Map<String, String> headers, String body) throws IOException;
}
