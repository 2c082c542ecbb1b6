// The key includes the execution context's attempt count.
package variations.failsafe_stage_attempt;

import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;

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

class Invoices {
  private final RetryPolicy<String> policy = RetryPolicy.ofDefaults();
  private final AsyncPsp psp;

  public Invoices(AsyncPsp psp) {
    this.psp = psp;
  }

  public CompletableFuture<String> pay(String invoiceId, String json) {
    return Failsafe.with(policy)
        .getStageAsync(
            context -> psp.pay(json, "invoice-" + invoiceId + "-" + context.getAttemptCount())); // finding: regenerated_on_retry
  }
}
