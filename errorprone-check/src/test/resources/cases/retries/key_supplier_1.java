// A method reference is created outside the loop but invoked inside it.
package retries.key_supplier_1;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.UUID;
import java.util.function.Supplier;

class BillingService {
  private final PaymentsApi api;

  public BillingService(PaymentsApi api) {
    this.api = api;
  }

  public int charge(String payload) throws IOException, InterruptedException {
    return send(payload, this::newKey);
  }

  private String newKey() {
    return "pay_" + UUID.randomUUID();
  }

  private int send(String payload, Supplier<String> key) throws IOException, InterruptedException {
    int status = 503;
    for (int i = 0; i < 3 && status == 503; i++) {
      status = api.post(payload, key.get()); // finding: regenerated_on_retry
    }
    return status;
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
