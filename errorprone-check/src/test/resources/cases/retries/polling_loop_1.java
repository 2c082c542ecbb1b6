// The loop polls a status and sends the capture at most once, returning whatever the outcome.
package retries.polling_loop_1;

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

class ChargeProcessor {
  private final AccountReader reader;
  private final PaymentsApi api;

  public ChargeProcessor(AccountReader reader, PaymentsApi api) {
    this.reader = reader;
    this.api = api;
  }

  public boolean captureWhenReady(String orderId) throws IOException, InterruptedException {
    for (int attempt = 0; attempt < 5; attempt++) {
      if (reader.status(orderId).equals("settled")) {
        return api.post("capture=" + orderId, UUID.randomUUID().toString()) == 200;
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
