// The key is derived from the order id, and the nanoTime and random values in the loop only drive
// the deadline and jitter.
package retries.key_source_2;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

class PaymentService {
  private final PaymentsApi api;

  public PaymentService(PaymentsApi api) {
    this.api = api;
  }

  public boolean charge(String orderId) throws IOException, InterruptedException {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(10);
    for (int attempt = 0; attempt < 3 && System.nanoTime() < deadline; attempt++) {
      String idempotencyKey = String.format("order-%s-capture", orderId);
      if (api.post("order=" + orderId, idempotencyKey) == 200) {
        return true;
      }
      Thread.sleep(ThreadLocalRandom.current().nextInt(1, 4));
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
