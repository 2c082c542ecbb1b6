// The settings hold the header's name and a lifetime, not a key.
package variations.config_header_name;

import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import lombok.Data;

class Client {
  private final Settings settings;
  private final Transport transport;

  public Client(Settings settings, Transport transport) {
    this.settings = settings;
    this.transport = transport;
  }

  public String post(String json) throws IOException {
    return transport.post(
        "/payments", Map.of(settings.getIdempotencyKeyHeader(), UUID.randomUUID().toString()), json);
  }
}

@Data
class Settings {
  private String idempotencyKeyHeader = "X-Idempotency-Key";
  private String idempotencyKeyTtl = "24h";
  private String idempotencyKeyPattern = "[A-Za-z0-9-]{16,64}";
}

interface Transport {
  String post(String path, Map<String, String> headers, String body) throws IOException;
}
