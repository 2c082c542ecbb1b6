// The handle callback re-enters the method that makes the key.
package retries.completable_future_2;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

class AsyncPayments {
  private final HttpClient http = HttpClient.newHttpClient();
  private final URI base;

  public AsyncPayments(URI base) {
    this.base = base;
  }

  public CompletableFuture<String> post(String body, String key) {
    HttpRequest request =
        HttpRequest.newBuilder(base.resolve("charges"))
            .setHeader("Idempotency-Key", key)
            .POST(BodyPublishers.ofString(body))
            .build();
    return http.sendAsync(request, BodyHandlers.ofString())
        .thenApply(
            response -> {
              if (response.statusCode() >= 400) {
                throw new IllegalStateException("gateway answered " + response.statusCode());
              }
              return response.body();
            });
  }
}

class BillingService {
  private final AsyncPayments payments;

  public BillingService(AsyncPayments payments) {
    this.payments = payments;
  }

  public CompletableFuture<String> charge(String payload) {
    return send(payload, 3);
  }

  private CompletableFuture<String> send(String payload, int left) {
    String key = UUID.randomUUID().toString(); // finding: regenerated_on_retry
    return payments
        .post(payload, key)
        .handle(
            (receipt, error) -> {
              if (error == null) {
                return CompletableFuture.completedFuture(receipt);
              }
              return left > 1
                  ? send(payload, left - 1)
                  : CompletableFuture.<String>failedFuture(error);
            })
        .thenCompose(Function.identity());
  }
}
