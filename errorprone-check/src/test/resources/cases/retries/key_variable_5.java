// computeIfAbsent on a map that outlives the loop returns the first key on later attempts.
package retries.key_variable_5;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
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

class CheckoutService {
  private final Map<String, String> keys = new ConcurrentHashMap<>();
  private final BillingClient billing;

  public CheckoutService(BillingClient billing) {
    this.billing = billing;
  }

  public String charge(String payload) {
    for (int attempt = 1; ; attempt++) {
      try {
        return billing.charge(
            keys.computeIfAbsent(payload, p -> UUID.randomUUID().toString()), payload);
      } catch (UncheckedIOException e) {
        if (attempt == 3) {
          throw e;
        }
      }
    }
  }
}
