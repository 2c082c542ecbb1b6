// The inner loop repeats the same item until it can continue the outer label, with a new UUID on
// each pass.
package retries.labelled_loop_1;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

class OrderPayments {
  private final PaymentsApi api;

  public OrderPayments(PaymentsApi api) {
    this.api = api;
  }

  public List<String> chargeAll(List<String> payloads) throws IOException, InterruptedException {
    List<String> unpaid = new ArrayList<>();
    next:
    for (String payload : payloads) {
      for (int n = 0; n < 3; n++) {
        if (api.post(payload, UUID.randomUUID().toString()) == 200) { // finding: regenerated_on_retry
          continue next;
        }
      }
      unpaid.add(payload);
    }
    return unpaid;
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
