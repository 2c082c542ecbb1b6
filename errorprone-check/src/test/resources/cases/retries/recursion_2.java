// The key is made in the entry overload and passed down the recursion unchanged.
package retries.recursion_2;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.UUID;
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

class PaymentService {
  private final BillingClient billing;

  public PaymentService(BillingClient billing) {
    this.billing = billing;
  }

  public String charge(String payload) {
    return charge(payload, UUID.randomUUID().toString(), 2);
  }

  private String charge(String payload, String key, int left) {
    try {
      return billing.charge(key, payload);
    } catch (UncheckedIOException e) {
      if (left == 0) {
        throw e;
      }
      return charge(payload, key, left - 1);
    }
  }
}
