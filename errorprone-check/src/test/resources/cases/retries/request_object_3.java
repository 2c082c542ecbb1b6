// The request object makes its key in a field initialiser and is constructed once before the loop.
package retries.request_object_3;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.UUID;

class Charge {
  private final String id = UUID.randomUUID().toString();
  private final String payload;

  public Charge(String payload) {
    this.payload = payload;
  }

  public String getId() {
    return id;
  }

  public String getPayload() {
    return payload;
  }
}

class PaymentService {
  private final PaymentsApi api;

  public PaymentService(PaymentsApi api) {
    this.api = api;
  }

  public boolean charge(String payload) throws IOException, InterruptedException {
    Charge charge = new Charge(payload);
    for (int attempt = 0; attempt < 3; attempt++) {
      if (api.post(charge.getPayload(), charge.getId()) == 200) {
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
