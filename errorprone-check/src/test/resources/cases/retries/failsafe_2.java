// The runnable given to an executor with a RetryPolicy makes the key.
package retries.failsafe_2;

import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.UUID;

class LedgerClient {
  private static final String IDEMPOTENCY_HEADER = "Idempotency-Key";

  private final URI base;

  public LedgerClient(URI base) {
    this.base = base;
  }

  public void submit(String body, String token) throws IOException {
    HttpURLConnection connection =
        (HttpURLConnection) base.resolve("entries").toURL().openConnection();
    try {
      connection.setRequestMethod("POST");
      connection.setRequestProperty(IDEMPOTENCY_HEADER, token);
      connection.setDoOutput(true);
      try (OutputStream out = connection.getOutputStream()) {
        out.write(body.getBytes(StandardCharsets.UTF_8));
      }
      int status = connection.getResponseCode();
      if (status >= 400) {
        throw new IOException("ledger answered " + status);
      }
    } finally {
      connection.disconnect();
    }
  }
}

class SettlementService {
  private final RetryPolicy<Object> policy =
      RetryPolicy.builder()
          .handle(IOException.class)
          .withDelay(Duration.ofMillis(2))
          .withMaxRetries(2)
          .build();
  private final LedgerClient ledger;

  public SettlementService(LedgerClient ledger) {
    this.ledger = ledger;
  }

  public void book(String entry) {
    Failsafe.with(policy).run(() -> ledger.submit(entry, UUID.randomUUID().toString())); // finding: regenerated_on_retry
  }
}
