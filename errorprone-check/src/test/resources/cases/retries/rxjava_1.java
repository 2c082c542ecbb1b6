// retry is inside Completable.defer, after the key is made.
package retries.rxjava_1;

import io.reactivex.rxjava3.core.Completable;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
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

class SubscriptionBilling {
  private final LedgerClient ledger;

  public SubscriptionBilling(LedgerClient ledger) {
    this.ledger = ledger;
  }

  public Completable book(String entry) {
    return Completable.defer(
        () -> {
          String token = UUID.randomUUID().toString();
          return Completable.fromAction(() -> ledger.submit(entry, token)).retry(2);
        });
  }
}
