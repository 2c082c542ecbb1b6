// The retried lambda puts a new idempotencyKey into the JSON node.
package variations.json_node_in_retry;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;

class Minting {
  private final ObjectMapper mapper = new ObjectMapper();
  private final Transport transport;

  public Minting(Transport transport) {
    this.transport = transport;
  }

  public String mint(long cents) {
    ObjectNode body = mapper.createObjectNode().put("amount", cents);
    return Failsafe.with(RetryPolicy.<String>ofDefaults()).get(() -> {
      body.put("idempotencyKey", UUID.randomUUID().toString()); // finding: regenerated_on_retry
      return transport.post("/mints", Map.of(), body.toString());
    });
  }
}

interface Transport {
  String post(String path, Map<String, String> headers, String body) throws IOException;
}
