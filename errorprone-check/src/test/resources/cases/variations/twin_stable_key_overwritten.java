// The stable key from the header factory is overwritten with a random one in the retried method.
package variations.twin_stable_key_overwritten;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;

@Service
class Holds {
  private final Transport transport;

  public Holds(Transport transport) {
    this.transport = transport;
  }

  @Retryable(retryFor = IOException.class)
  public String extend(String holdId, String json) throws IOException {
    Map<String, String> headers = headersFor(holdId);
    headers.put("Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
    return transport.post("/holds", headers, json);
  }

  private static Map<String, String> headersFor(String holdId) {
    Map<String, String> headers = new HashMap<>();
    headers.put("Idempotency-Key", "hold-" + holdId);
    return headers;
  }
}

interface Transport {
  String post(String path, Map<String, String> headers, String body) throws IOException;
}
