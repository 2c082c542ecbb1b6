// The request is rebuilt on each attempt but its key is made once before the loop.
package retries.for_loop_2;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.UUID;

class OrderPayments {
  private static final int MAX_ATTEMPTS = 3;

  private final HttpClient http = HttpClient.newHttpClient();
  private final URI base;

  public OrderPayments(URI base) {
    this.base = base;
  }

  public String charge(String payload) throws IOException, InterruptedException {
    String key = UUID.randomUUID().toString();
    IOException last = null;
    for (int attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      try {
        HttpRequest request =
            HttpRequest.newBuilder(base.resolve("charges"))
                .header("Idempotency-Key", key)
                .POST(BodyPublishers.ofString(payload))
                .build();
        return http.send(request, BodyHandlers.ofString()).body();
      } catch (IOException e) {
        last = e;
        Thread.sleep(2L * attempt);
      }
    }
    throw last;
  }
}
