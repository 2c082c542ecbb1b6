// The counted loop with try/catch walks a list by index, so each key belongs to a different item.
package retries.batch_loop_5;

import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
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
  private final LedgerClient ledger;

  public SettlementService(LedgerClient ledger) {
    this.ledger = ledger;
  }

  public List<Integer> bookAll(List<String> entries) throws InterruptedException {
    List<Integer> rejected = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      try {
        ledger.submit(entries.get(i), UUID.randomUUID().toString());
      } catch (IOException e) {
        rejected.add(i);
        Thread.sleep(2);
      }
    }
    return rejected;
  }
}
