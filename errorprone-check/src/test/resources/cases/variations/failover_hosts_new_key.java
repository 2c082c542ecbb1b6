// The same payment goes to the next replica of one service under a new key after an I/O failure.
package variations.failover_hosts_new_key;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.UUID;

class Payments {
  private final HttpClient http;
  private final List<URI> replicas;

  public Payments(HttpClient http, List<URI> replicas) {
    this.http = http;
    this.replicas = replicas;
  }

  public String pay(String json) throws IOException, InterruptedException {
    IOException last = new IOException("no replica");
    for (URI replica : replicas) {
      HttpRequest request = HttpRequest.newBuilder(replica.resolve("/payments"))
          .header("Idempotency-Key", UUID.randomUUID().toString()) // finding: regenerated_on_retry
          .POST(BodyPublishers.ofString(json))
          .build();
      try {
        return http.send(request, BodyHandlers.ofString()).body();
      } catch (IOException e) {
        last = e;
      }
    }
    throw last;
  }
}
