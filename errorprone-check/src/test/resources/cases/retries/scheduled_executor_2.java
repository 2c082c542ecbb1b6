// The Runnable that re-schedules itself holds its key in a field set once per operation.
package retries.scheduled_executor_2;

import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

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
  private final ScheduledExecutorService scheduler;

  public SettlementService(LedgerClient ledger, ScheduledExecutorService scheduler) {
    this.ledger = ledger;
    this.scheduler = scheduler;
  }

  public CompletableFuture<Void> book(String entry) {
    Delivery delivery = new Delivery(entry);
    scheduler.execute(delivery);
    return delivery.done;
  }

  private final class Delivery implements Runnable {
    private final CompletableFuture<Void> done = new CompletableFuture<>();
    private final String token = UUID.randomUUID().toString();
    private final String entry;
    private int runs;

    Delivery(String entry) {
      this.entry = entry;
    }

    @Override
    public void run() {
      try {
        ledger.submit(entry, token);
        done.complete(null);
      } catch (IOException e) {
        if (++runs < 3) {
          scheduler.schedule(this, 2, TimeUnit.MILLISECONDS);
        } else {
          done.completeExceptionally(e);
        }
      }
    }
  }
}
