// The loop posts the same payment again, under a new key, until a status read says it settled.
package retries.polling_loop_2;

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

class PaymentSubmitter {
  private final AccountReader reader;
  private final PaymentsApi api;

  public PaymentSubmitter(AccountReader reader, PaymentsApi api) {
    this.reader = reader;
    this.api = api;
  }

  public boolean payAndWait(String orderId) throws IOException, InterruptedException {
    int polls = 0;
    while (polls++ < 5) {
      api.post("order=" + orderId, UUID.randomUUID().toString()); // finding: regenerated_on_retry
      if (reader.status(orderId).equals("settled")) {
        return true;
      }
      Thread.sleep(2);
    }
    return false;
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
