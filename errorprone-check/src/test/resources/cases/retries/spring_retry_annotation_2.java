// The @Retryable method calls a private method that makes the key.
package retries.spring_retry_annotation_2;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.UUID;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.springframework.context.annotation.Configuration;
import org.springframework.retry.annotation.Backoff;
import org.springframework.retry.annotation.EnableRetry;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;

@Configuration
@EnableRetry
class AppConfig {}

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

@Service
class OrderPayments {
  private final BillingClient billing;

  public OrderPayments(BillingClient billing) {
    this.billing = billing;
  }

  @Retryable(backoff = @Backoff(delay = 2))
  public String charge(String payload) {
    return send(payload.strip());
  }

  private String send(String payload) {
    return billing.charge(UUID.randomUUID().toString(), payload); // finding: regenerated_on_retry
  }
}
