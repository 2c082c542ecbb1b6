// The thread-local key is set anew inside the retry callback.
package variations.thread_local_per_attempt;

import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import org.springframework.retry.support.RetryTemplate;

class Client {
  private final Transport transport;

  public Client(Transport transport) {
    this.transport = transport;
  }

  public String post(String json) throws IOException {
    return transport.post("/payments", Map.of("Idempotency-Key", KeyContext.get()), json);
  }
}

final class KeyContext {
  private static final ThreadLocal<String> CURRENT = new ThreadLocal<>();

  public static void set(String key) {
    CURRENT.set(key);
  }

  public static String get() {
    return CURRENT.get();
  }
}

class Payments {
  private final RetryTemplate template;
  private final Client client;

  public Payments(RetryTemplate template, Client client) {
    this.template = template;
    this.client = client;
  }

  public String pay(String json) throws IOException {
    return template.execute(context -> {
      KeyContext.set(UUID.randomUUID().toString()); // finding: regenerated_on_retry
      return client.post(json);
    });
  }
}

interface Transport {
  String post(String path, Map<String, String> headers, String body) throws IOException;
}
