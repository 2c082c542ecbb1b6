// The key is made once in an upstream supplyAsync stage, and the handle callback reuses it.
package retries.completable_future_1;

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

class PaymentService {
  private final AsyncPayments payments;

  public PaymentService(AsyncPayments payments) {
    this.payments = payments;
  }

  public CompletableFuture<String> charge(String payload) {
    return CompletableFuture.supplyAsync(() -> UUID.randomUUID().toString())
        .thenCompose(
            key ->
                payments
                    .post(payload, key)
                    .handle(
                        (receipt, error) ->
                            error == null
                                ? CompletableFuture.completedFuture(receipt)
                                : payments.post(payload, key))
                    .thenCompose(Function.identity()));
  }
}
