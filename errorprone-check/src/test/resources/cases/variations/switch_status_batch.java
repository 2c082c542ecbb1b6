// The switch only sorts the outcomes of different payments.
package variations.switch_status_batch;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.List;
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

class Arrears {
  private final Acquirer acquirer;

  public Arrears(Acquirer acquirer) {
    this.acquirer = acquirer;
  }

  public List<String> collect(List<String> payments) throws IOException, InterruptedException {
    List<String> unknown = new ArrayList<>();
    for (String json : payments) {
      switch (acquirer.submit(json, UUID.randomUUID().toString())) {
        case 200: break;
        case 429: Thread.sleep(1000);
        unknown.add(json);
        continue;
        default: unknown.add(json);
      }
    }
    return unknown;
  }
}
