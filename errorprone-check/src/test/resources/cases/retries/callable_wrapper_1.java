// Upstream.guarded only times the key-making lambda, and withRetry is applied inside, after the key
// is made.
package retries.callable_wrapper_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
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

final class Calls {
  private Calls() {}

  static <T> T withRetry(Callable<T> action) throws Exception {
    Exception last = null;
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        return action.call();
      } catch (Exception e) {
        last = e;
        Thread.sleep(2);
      }
    }
    throw last;
  }
}

class CheckoutService {
  private final Upstream upstream = new Upstream();
  private final BillingClient billing;

  public CheckoutService(BillingClient billing) {
    this.billing = billing;
  }

  public String charge(String payload) throws Exception {
    return upstream.guarded(
        () -> {
          String key = UUID.randomUUID().toString();
          return Calls.withRetry(() -> billing.charge(key, payload));
        });
  }
}

class Upstream {
  private final AtomicLong busyNanos = new AtomicLong();
  private final AtomicLong errors = new AtomicLong();

  <T> T guarded(Callable<T> work) throws Exception {
    long start = System.nanoTime();
    try {
      return work.call();
    } catch (Exception e) {
      errors.incrementAndGet();
      throw e;
    } finally {
      busyNanos.addAndGet(System.nanoTime() - start);
    }
  }
}
