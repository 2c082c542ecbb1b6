// The for-each catches a failure and continues with the next item, never resending one.
package retries.batch_loop_1;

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

class SubscriptionBilling {
  private final BillingClient billing;

  public SubscriptionBilling(BillingClient billing) {
    this.billing = billing;
  }

  public List<String> chargeAll(List<String> payloads) {
    List<String> receipts = new ArrayList<>();
    for (String payload : payloads) {
      String receipt;
      try {
        receipt = billing.charge(UUID.randomUUID().toString(), payload);
      } catch (UncheckedIOException e) {
        continue;
      }
      receipts.add(receipt);
    }
    return receipts;
  }
}
