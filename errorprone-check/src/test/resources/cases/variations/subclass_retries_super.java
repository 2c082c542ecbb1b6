// The subclass retries super.post, which draws a key on each call.
package variations.subclass_retries_super;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.util.Map;
import java.util.UUID;

class BaseClient {
  private final Transport transport;

  public BaseClient(Transport transport) {
    this.transport = transport;
  }

  public String post(String path, String json) throws IOException {
    return transport.post(path, Map.of("Idempotency-Key", UUID.randomUUID().toString()), json); // finding: regenerated_on_retry
  }
}

class PatientClient extends BaseClient {
  public PatientClient(Transport transport) {
    super(transport);
  }

  @Override
  public String post(String path, String json) throws IOException {
    int failures = 0;
    while (true) {
      try {
        return super.post(path, json);
      } catch (SocketTimeoutException e) {
        failures++;
        if (failures > 2) {
          throw e;
        }
      }
    }
  }
}

interface Transport {
  String post(String path, Map<String, String> headers, String body) throws IOException;
}
