// The supplier of fromFuture is re-run by retryWhen and draws the key.
package variations.reactor_future_supplier;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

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

class Couriers {
  private final AsyncPsp psp;

  public Couriers(AsyncPsp psp) {
    this.psp = psp;
  }

  public Mono<String> pay(String json) {
    return Mono.fromFuture(() -> psp.pay(json, UUID.randomUUID().toString())) // finding: regenerated_on_retry
        .retryWhen(Retry.backoff(3, Duration.ofMillis(200)));
  }
}
