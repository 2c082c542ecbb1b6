// One key is made per page and sent with every invoice on that page.
package retries.paging_loop_3;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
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

class PaymentsApi {
  private final HttpClient http = HttpClient.newHttpClient();
  private final URI charges;

  public PaymentsApi(URI base) {
    this.charges = base.resolve("charges");
  }

  public int post(String body, String key) throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(charges)
            .header("Idempotency-Key", key)
            .POST(BodyPublishers.ofString(body))
            .build();
    return http.send(request, BodyHandlers.discarding()).statusCode();
  }
}

class SubscriptionBilling {
  private final AccountReader reader;
  private final PaymentsApi api;

  public SubscriptionBilling(AccountReader reader, PaymentsApi api) {
    this.reader = reader;
    this.api = api;
  }

  public void collect(String accountId) throws IOException, InterruptedException {
    for (int page = 0; page < 10; page++) {
      List<String> invoices = reader.openInvoices(page);
      if (invoices.isEmpty()) {
        return;
      }
      String key = UUID.randomUUID().toString(); // finding: key_reused
      for (String invoice : invoices) {
        api.post("account=" + accountId + "&invoice=" + invoice, key);
      }
    }
  }
}
