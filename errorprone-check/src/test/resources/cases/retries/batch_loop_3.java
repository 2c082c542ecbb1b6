// One key made before the for-each is sent with every item.
package retries.batch_loop_3;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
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

class BillingService {
  private final BillingClient billing;

  public BillingService(BillingClient billing) {
    this.billing = billing;
  }

  public List<String> chargeAll(List<String> payloads) {
    String key = UUID.randomUUID().toString(); // finding: key_reused
    List<String> rejected = new ArrayList<>();
    for (String payload : payloads) {
      try {
        billing.charge(key, payload);
      } catch (UncheckedIOException e) {
        rejected.add(payload);
      }
    }
    return rejected;
  }
}
