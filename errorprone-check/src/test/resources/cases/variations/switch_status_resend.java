// The switch falls out to another pass on 500 and 504, with a new key.
package variations.switch_status_resend;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.UUID;

class Acquirer {
  private final HttpClient http;
  private final URI endpoint;

  public Acquirer(HttpClient http, URI endpoint) {
    this.http = http;
    this.endpoint = endpoint;
  }

  public int submit(String json, String key) throws IOException, InterruptedException {
    HttpRequest request = HttpRequest.newBuilder(endpoint)
        .header("Idempotency-Key", key)
        .POST(BodyPublishers.ofString(json))
        .build();
    return http.send(request, BodyHandlers.discarding()).statusCode();
  }
}

class Cinema {
  private final Acquirer acquirer;

  public Cinema(Acquirer acquirer) {
    this.acquirer = acquirer;
  }

  public boolean pay(String json) throws IOException, InterruptedException {
    for (int round = 0; round < 3; round++) {
      String key = UUID.randomUUID().toString(); // finding: regenerated_on_retry
      switch (acquirer.submit(json, key)) {
        case 200, 201 -> {
          return true;
        }
        case 500, 504 -> Thread.sleep(300);
        default -> throw new IllegalStateException("payment refused");
      }
    }
    return false;
  }
}
