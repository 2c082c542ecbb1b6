// The supplier passed to Retry.decorateSupplier makes the key.
package retries.resilience4j_3;

import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Supplier;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

class BillingClient {
  private final OkHttpClient http = new OkHttpClient();
  private final URI base;

  public BillingClient(URI base) {
    this.base = base;
  }

  public String charge(String idempotencyKey, String body) {
    Request request =
        new Request.Builder()
            .url(base.resolve("charges").toString())
            .addHeader("Idempotency-Key", idempotencyKey)
            .post(RequestBody.create(body, null))
            .build();
    try (Response response = http.newCall(request).execute()) {
      if (!response.isSuccessful()) {
        throw new IOException("billing answered " + response.code());
      }
      return response.body().string();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

class PaymentSubmitter {
  private final Retry retry =
      Retry.of(
          "payments",
          RetryConfig.custom().maxAttempts(3).waitDuration(Duration.ofMillis(2)).build());
  private final BillingClient billing;

  public PaymentSubmitter(BillingClient billing) {
    this.billing = billing;
  }

  public String charge(String payload) {
    Supplier<String> call =
        Retry.decorateSupplier(retry, () -> billing.charge(UUID.randomUUID().toString(), payload)); // finding: regenerated_on_retry
    return call.get();
  }
}
