// One header map with one key is sent for every account in the map.
package variations.map_foreach_shared_headers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.UUID;

class Dividends {
  private final Transport transport;

  public Dividends(Transport transport) {
    this.transport = transport;
  }

  public void pay(Map<String, Long> amounts) {
    Map<String, String> headers = Map.of(
        "Accept", "application/json", "Idempotency-Key", UUID.randomUUID().toString()); // finding: key_reused
    amounts.forEach((account, cents) -> {
      try {
        transport.post("/payouts", headers, "account=" + account + "&cents=" + cents);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    });
  }
}

interface Transport {
  String post(String path, Map<String, String> headers, String body) throws IOException;
}
