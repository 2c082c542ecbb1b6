// The retrying decorator wraps the one that stamps the key.
package variations.decorator_key_inside;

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
    IOException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        return next.send(headers, json);
      } catch (IOException e) {
        last = e;
      }
    }
    throw last;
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
    copy.put("Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
    return next.send(copy, json);
  }
}

interface Transport {
  String post(String path, Map<String, String> headers, String body) throws IOException;
}

class Wiring {
  public static Sender payments(Transport transport) {
    return new Retrying(
        new Stamping((headers, json) -> transport.post("/payments", headers, json)));
  }
}
