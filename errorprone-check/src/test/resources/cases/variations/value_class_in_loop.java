// IdempotencyKey.random() is called on each attempt.
package variations.value_class_in_loop;

import java.io.IOException;
import java.util.Map;
import java.util.UUID;

class Client {
  private final Transport transport;

  public Client(Transport transport) {
    this.transport = transport;
  }

  public String create(String json, IdempotencyKey key) throws IOException {
    return transport.post("/orders", Map.of("Idempotency-Key", key.value()), json);
  }
}

record IdempotencyKey(String value) {
  public static IdempotencyKey random() {
    return new IdempotencyKey(UUID.randomUUID().toString());
  }
}

class Shop {
  private final Client client;

  public Shop(Client client) {
    this.client = client;
  }

  public String order(String json) throws IOException {
    int failures = 0;
    while (true) {
      try {
        return client.create(json, IdempotencyKey.random()); // finding: regenerated_on_retry
      } catch (IOException e) {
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
