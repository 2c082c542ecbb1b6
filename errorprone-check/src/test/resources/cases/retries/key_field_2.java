// The static UUID is only a prefix, and the order id makes each key distinct.
package retries.key_field_2;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.UUID;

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
  private static final String NODE = UUID.randomUUID().toString();

  private final PaymentsApi api;

  public SubscriptionBilling(PaymentsApi api) {
    this.api = api;
  }

  public boolean charge(String orderId) throws IOException, InterruptedException {
    for (int attempt = 0; attempt < 3; attempt++) {
      if (api.post("order=" + orderId, NODE + ":" + orderId) == 200) {
        return true;
      }
    }
    return false;
  }
}
