// The stamping decorator wraps the retrying one, so the key is drawn once.
package variations.decorator_key_outside;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

class Retrying implements Sender {
  private final Sender next;

  public Retrying(Sender next) {
    this.next = next;
  }

  @Override
  public String send(Map<String, String> headers, String json) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        return next.send(headers, json);
      } catch (IOException e) {
        if (attempt >= 3) {
          throw e;
        }
      }
    }
  }
}

interface Sender {
  String send(Map<String, String> headers, String json) throws IOException;
}

class Stamping implements Sender {
  private final Sender next;

  public Stamping(Sender next) {
    this.next = next;
  }

  @Override
  public String send(Map<String, String> headers, String json) throws IOException {
    Map<String, String> copy = new HashMap<>(headers);
    copy.put("Idempotency-Key", UUID.randomUUID().toString());
    return next.send(copy, json);
  }
}

interface Transport {
  String post(String path, Map<String, String> headers, String body) throws IOException;
}

class Wiring {
  public static Sender payments(Transport transport) {
    return new Stamping(
        new Retrying((headers, json) -> transport.post("/payments", headers, json)));
  }
}
