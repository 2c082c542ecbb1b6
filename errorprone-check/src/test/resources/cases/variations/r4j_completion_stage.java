// The last argument of executeCompletionStage is re-run and draws the key.
package variations.r4j_completion_stage;

import io.github.resilience4j.retry.Retry;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ScheduledExecutorService;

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

class Tips {
  private final Retry retry;
  private final ScheduledExecutorService timer;
  private final AsyncPsp psp;

  public Tips(Retry retry, ScheduledExecutorService timer, AsyncPsp psp) {
    this.retry = retry;
    this.timer = timer;
    this.psp = psp;
  }

  public CompletionStage<String> tip(String json) {
    return retry.executeCompletionStage(timer, () -> psp.pay(json, UUID.randomUUID().toString())); // finding: regenerated_on_retry
  }
}
