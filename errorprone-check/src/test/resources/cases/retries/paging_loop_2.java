// The do-while with try/catch advances the page on every pass, so each key goes with a different
// body.
package retries.paging_loop_2;

import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;

class AccountReader {
  private final HttpClient http = HttpClient.newHttpClient();
  private final URI base;

  public AccountReader(URI base) {
    this.base = base;
  }

  public List<String> openInvoices(int page) throws IOException, InterruptedException {
    return get("invoices?page=" + page).lines().toList();
  }

  public String status(String id) throws IOException, InterruptedException {
    return get("status/" + id);
  }

  private String get(String path) throws IOException, InterruptedException {
    return http.send(HttpRequest.newBuilder(base.resolve(path)).build(), BodyHandlers.ofString())
        .body();
  }
}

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
  private final AccountReader reader;
  private final LedgerClient ledger;

  public OrderPayments(AccountReader reader, LedgerClient ledger) {
    this.reader = reader;
    this.ledger = ledger;
  }

  public int export(String accountId) throws IOException, InterruptedException {
    int page = 0;
    int failures = 0;
    List<String> invoices;
    do {
      invoices = reader.openInvoices(page);
      try {
        ledger.submit(
            "account=" + accountId + "&page=" + page + "&invoices=" + invoices,
            UUID.randomUUID().toString());
      } catch (IOException e) {
        failures++;
      }
      page++;
    } while (!invoices.isEmpty() && failures < 5);
    return failures;
  }
}
