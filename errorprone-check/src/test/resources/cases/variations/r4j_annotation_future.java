// The aspect re-runs the body of a method returning CompletableFuture, and the body draws the key.
package variations.r4j_annotation_future;

import io.github.resilience4j.retry.annotation.Retry;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Service;

class AsyncPsp {
  private final HttpClient http;
  private final URI endpoint;

  public AsyncPsp(HttpClient http, URI endpoint) {
    this.http = http;
    this.endpoint = endpoint;
  }

  public CompletableFuture<String> pay(String json, String key) {
    HttpRequest request = HttpRequest.newBuilder(endpoint)
        .header("Idempotency-Key", key)
        .POST(BodyPublishers.ofString(json))
        .build();
    return http.sendAsync(request, BodyHandlers.ofString()).thenApply(HttpResponse::body);
  }
}

@Service
class Deposits {
  private final AsyncPsp psp;

  public Deposits(AsyncPsp psp) {
    this.psp = psp;
  }

  @Retry(name = "psp")
  public CompletableFuture<String> take(String json) {
    String key = UUID.randomUUID().toString(); // finding: regenerated_on_retry
    return psp.pay(json, key);
  }
}
