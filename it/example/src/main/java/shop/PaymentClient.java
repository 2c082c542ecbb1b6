package shop;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.UUID;

/** Charges a customer, and tries again when the provider does not answer. */
public final class PaymentClient {
  private final HttpClient http = HttpClient.newHttpClient();
  private final URI charges;

  public PaymentClient(URI charges) {
    this.charges = charges;
  }

  /** Returns the provider's receipt. */
  public String charge(long cents) throws IOException, InterruptedException {
    IOException failure = null;
    for (int attempt = 0; attempt < 3; attempt++) {
      String key = UUID.randomUUID().toString();
      HttpRequest request =
          HttpRequest.newBuilder(charges)
              .header("Idempotency-Key", key)
              .timeout(Duration.ofSeconds(10))
              .POST(HttpRequest.BodyPublishers.ofString("{\"amount\": " + cents + "}"))
              .build();
      try {
        HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() < 500) {
          return response.body();
        }
        failure = new IOException("the provider answered " + response.statusCode());
      } catch (IOException e) {
        failure = e;
      }
    }
    throw failure;
  }
}
