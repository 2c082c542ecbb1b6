// The executor held in a field has only a CircuitBreaker and a Timeout, so its key-making supplier
// runs once.
package retries.failsafe_1;

import dev.failsafe.CircuitBreaker;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeExecutor;
import dev.failsafe.Timeout;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.UUID;

class PaymentsApi {
  private final HttpClient http = HttpClient.newHttpClient();
  private final URI charges;

  public PaymentsApi(URI base) {
    this.charges = base.resolve("charges");
  }

  public int post(String body, String key) throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(charges)
            .header("Idempotency-Key", key)
            .POST(BodyPublishers.ofString(body))
            .build();
    return http.send(request, BodyHandlers.discarding()).statusCode();
  }
}

class SettlementService {
  private final FailsafeExecutor<Integer> executor =
      Failsafe.with(
              CircuitBreaker.<Integer>builder().handleResult(503).withFailureThreshold(5).build())
          .compose(Timeout.of(Duration.ofSeconds(10)));
  private final PaymentsApi api;

  public SettlementService(PaymentsApi api) {
    this.api = api;
  }

  public int charge(String payload) {
    return executor.get(() -> api.post(payload, UUID.randomUUID().toString()));
  }
}
