// Two methods call each other after a 5xx, and one of them makes the key.
package retries.recursion_1;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.UUID;

class OrderPayments {
  private final PaymentsApi api;

  public OrderPayments(PaymentsApi api) {
    this.api = api;
  }

  public int charge(String payload) throws IOException, InterruptedException {
    return dispatch(payload, 1);
  }

  private int dispatch(String payload, int depth) throws IOException, InterruptedException {
    int status = api.post(payload, UUID.randomUUID().toString()); // finding: regenerated_on_retry
    return status >= 500 && depth < 3 ? afterPause(payload, depth) : status;
  }

  private int afterPause(String payload, int depth) throws IOException, InterruptedException {
    Thread.sleep(2L * depth);
    return dispatch(payload, depth + 1);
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
