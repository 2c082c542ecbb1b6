// The @Recover method sends the same payload again under a new key.
package retries.spring_retry_annotation_6;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.UUID;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.springframework.context.annotation.Configuration;
import org.springframework.retry.annotation.EnableRetry;
import org.springframework.retry.annotation.Recover;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Component;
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

@Component
class Gateway {
  private final BillingClient billing;

  public Gateway(BillingClient billing) {
    this.billing = billing;
  }

  @Retryable(maxAttempts = 1)
  public String send(String payload, String key) {
    return billing.charge(key, payload);
  }

  @Recover
  public String recover(UncheckedIOException e, String payload, String key) {
    return billing.charge(UUID.randomUUID().toString(), payload); // finding: regenerated_on_retry
  }
}

@Service
class OrderPayments {
  private final Gateway gateway;

  public OrderPayments(Gateway gateway) {
    this.gateway = gateway;
  }

  public String charge(String payload) {
    return gateway.send(payload, UUID.randomUUID().toString());
  }
}
