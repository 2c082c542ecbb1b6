// UUID.nameUUIDFromBytes is fed the current nanoTime on each attempt, so it is not stable.
package retries.key_source_6;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.util.UUID;

class CheckoutService {
  private final PaymentsApi api;

  public CheckoutService(PaymentsApi api) {
    this.api = api;
  }

  public boolean charge(String payload) throws IOException, InterruptedException {
    for (int attempt = 0; attempt < 3; attempt++) {
      String seed = payload + "@" + System.nanoTime(); // finding: regenerated_on_retry
      UUID key = UUID.nameUUIDFromBytes(seed.getBytes(StandardCharsets.UTF_8));
      if (api.post(payload, key.toString()) == 200) {
        return true;
      }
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
