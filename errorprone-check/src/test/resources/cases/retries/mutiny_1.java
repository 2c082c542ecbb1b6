// The completionStage supplier upstream of onFailure().retry() makes the key on each subscription.
package retries.mutiny_1;

import io.smallrye.mutiny.Uni;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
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

class BillingService {
  private final AsyncPayments payments;

  public BillingService(AsyncPayments payments) {
    this.payments = payments;
  }

  public Uni<String> charge(String payload) {
    return Uni.createFrom()
        .completionStage(() -> payments.post(payload, UUID.randomUUID().toString())) // finding: regenerated_on_retry
        .onFailure()
        .retry()
        .withBackOff(Duration.ofMillis(2))
        .atMost(2);
  }
}
