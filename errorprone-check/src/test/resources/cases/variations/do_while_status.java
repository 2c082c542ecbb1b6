// The do-while repeats on 502 to 504 and draws a key on each pass.
package variations.do_while_status;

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

class Laundry {
  private final Acquirer acquirer;

  public Laundry(Acquirer acquirer) {
    this.acquirer = acquirer;
  }

  public boolean pay(String json) throws IOException, InterruptedException {
    int status;
    int sent = 0;
    do {
      status = acquirer.submit(json, UUID.randomUUID().toString()); // finding: regenerated_on_retry
      sent++;
    } while (isTransient(status) && sent < 4);
    return status == 201;
  }

  private static boolean isTransient(int status) {
    return status >= 502 && status <= 504;
  }
}
