// The JSON text gets a new idempotency_key on each attempt.
package variations.json_text_in_loop;

import java.io.IOException;
import java.util.Map;
import java.util.UUID;

class Cafe {
  private final Transport transport;

  public Cafe(Transport transport) {
    this.transport = transport;
  }

  public String pay(String source, long cents) throws IOException {
    IOException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        String json = """
        {"source_id": "%s", "idempotency_key": "%s", "amount": %d}
        """.formatted(
            source, UUID.randomUUID(), cents); // finding: regenerated_on_retry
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
