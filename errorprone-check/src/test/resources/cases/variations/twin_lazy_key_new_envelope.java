// The lazily keyed envelope is made anew for each attempt.
package variations.twin_lazy_key_new_envelope;

import java.io.IOException;
import java.util.Map;
import java.util.UUID;

class Envelope {
  private String token;

  public Map<String, String> headers() {
    if (token == null) {
      token = UUID.randomUUID().toString(); // finding: regenerated_on_retry
    }
    return Map.of("Idempotency-Key", token);
  }
}

class Mandates {
  private final Transport transport;

  public Mandates(Transport transport) {
    this.transport = transport;
  }

  public String register(String json) throws IOException {
    IOException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        return transport.post("/mandates", new Envelope().headers(), json);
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
