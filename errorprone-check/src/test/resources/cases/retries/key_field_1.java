// A singleton Spring bean makes its key in a field initialiser and sends it with every payment.
package retries.key_field_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.UUID;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.springframework.context.annotation.Configuration;
import org.springframework.stereotype.Service;

@Configuration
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
  private final String idempotencyKey = UUID.randomUUID().toString(); // finding: key_reused
  private final BillingClient billing;

  public OrderPayments(BillingClient billing) {
    this.billing = billing;
  }

  public String charge(String payload) {
    try {
      return billing.charge(idempotencyKey, payload);
    } catch (UncheckedIOException e) {
      return billing.charge(idempotencyKey, payload);
    }
  }
}
