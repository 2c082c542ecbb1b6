// The resilience @Retryable does not re-run a method whose CompletableFuture fails later.
package variations.spring_core_future;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.springframework.resilience.annotation.Retryable;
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
class Gifts {
  private final AsyncPsp psp;

  public Gifts(AsyncPsp psp) {
    this.psp = psp;
  }

  @Retryable(maxRetries = 3)
  public CompletableFuture<String> send(String json) {
    return psp.pay(json, UUID.randomUUID().toString());
  }
}
