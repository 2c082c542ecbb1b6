// A Runnable re-schedules itself and makes the key in run().
package retries.scheduled_executor_1;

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

class OrderPayments {
  private final LedgerClient ledger;
  private final ScheduledExecutorService scheduler;

  public OrderPayments(LedgerClient ledger, ScheduledExecutorService scheduler) {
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
    private final String entry;
    private int runs;

    Delivery(String entry) {
      this.entry = entry;
    }

    @Override
    public void run() {
      String token = UUID.randomUUID().toString(); // finding: regenerated_on_retry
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
