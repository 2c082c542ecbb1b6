// The retry is inside chain(), so the key-making supplier upstream is not resubscribed.
package retries.mutiny_2;

import io.smallrye.mutiny.Uni;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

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

class ChargeProcessor {
  private final AsyncPayments payments;

  public ChargeProcessor(AsyncPayments payments) {
    this.payments = payments;
  }

  public Uni<String> charge(String payload) {
    return Uni.createFrom()
        .item(() -> UUID.randomUUID().toString())
        .chain(
            key ->
                Uni.createFrom()
                    .completionStage(() -> payments.post(payload, key))
                    .onFailure()
                    .retry()
                    .atMost(2));
  }
}
