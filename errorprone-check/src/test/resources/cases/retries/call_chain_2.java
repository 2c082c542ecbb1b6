// The generator interface is called on each attempt, but its only implementation hashes the
// payload.
package retries.call_chain_2;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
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

class DigestKeyGenerator implements KeyGenerator {
  @Override
  public String generate(String payload) {
    try {
      return HexFormat.of()
          .formatHex(
              MessageDigest.getInstance("SHA-256")
                  .digest(payload.getBytes(StandardCharsets.UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}

interface KeyGenerator {
  String generate(String payload);
}

class PaymentService {
  private final KeyGenerator keys;
  private final BillingClient billing;

  public PaymentService(KeyGenerator keys, BillingClient billing) {
    this.keys = keys;
    this.billing = billing;
  }

  public String pay(String payload) {
    RuntimeException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        return billing.charge(keys.generate(payload), payload);
      } catch (RuntimeException e) {
        last = e;
      }
    }
    throw last;
  }
}
