// The headers and their key are rebuilt for a new token after any failure, timeouts included.
package variations.token_refresh_rebuilds_headers;

import java.io.IOException;
import java.util.Map;
import java.util.UUID;

class Payments {
  private final Transport transport;
  private final Tokens tokens;

  public Payments(Transport transport, Tokens tokens) {
    this.transport = transport;
    this.tokens = tokens;
  }

  public String pay(String json) throws IOException {
    Map<String, String> headers = headers();
    for (int attempt = 0; attempt < 2; attempt++) {
      try {
        return transport.post("/payments", headers, json);
      } catch (IOException e) {
        headers = headers();
      }
    }
    throw new IOException("payment failed");
  }

  private Map<String, String> headers() {
    return Map.of(
        "Authorization", "Bearer " + tokens.fresh(), "Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
  }
}

interface Tokens {
  String fresh();
}

interface Transport {
  String post(String path, Map<String, String> headers, String body) throws IOException;
}
