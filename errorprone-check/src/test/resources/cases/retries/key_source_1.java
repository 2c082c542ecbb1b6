// The buffer is allocated before the loop but SecureRandom refills it on each attempt.
package retries.key_source_1;

import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.HexFormat;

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
  private final SecureRandom random = new SecureRandom();
  private final LedgerClient ledger;

  public SettlementService(LedgerClient ledger) {
    this.ledger = ledger;
  }

  public void book(String entry) throws IOException {
    byte[] bytes = new byte[16];
    for (int attempt = 1; ; attempt++) {
      random.nextBytes(bytes); // finding: regenerated_on_retry
      try {
        ledger.submit(entry, HexFormat.of().formatHex(bytes));
        return;
      } catch (IOException e) {
        if (attempt == 3) {
          throw e;
        }
      }
    }
  }
}
