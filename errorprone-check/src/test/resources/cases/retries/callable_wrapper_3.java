// Upstream.guarded does not say retry but calls the key-making Supplier up to three times.
package retries.callable_wrapper_3;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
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

class SubscriptionBilling {
  private final Upstream upstream = new Upstream();
  private final BillingClient billing;

  public SubscriptionBilling(BillingClient billing) {
    this.billing = billing;
  }

  public String charge(String payload) {
    return upstream.guarded(() -> billing.charge(UUID.randomUUID().toString(), payload)); // finding: regenerated_on_retry
  }
}

class Upstream {
  <T> T guarded(Supplier<T> work) {
    int budget = 3;
    while (true) {
      try {
        return work.get();
      } catch (UncheckedIOException e) {
        if (--budget == 0) {
          throw e;
        }
      }
    }
  }
}
