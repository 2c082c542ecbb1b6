// An application interceptor runs again for each newCall() made by the caller's retry loop.
package retries.okhttp_interceptor_5;

import java.io.IOException;
import java.net.URI;
import java.util.UUID;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

class BillingService {
  private final OkHttpClient http =
      new OkHttpClient.Builder().addInterceptor(new KeyInterceptor()).build();
  private final URI base;

  public BillingService(URI base) {
    this.base = base;
  }

  public boolean charge(String payload) throws IOException {
    Request request =
        new Request.Builder()
            .url(base.resolve("charges").toString())
            .post(RequestBody.create(payload, null))
            .build();
    for (int attempt = 0; attempt < 3; attempt++) {
      try (Response response = http.newCall(request).execute()) {
        if (response.isSuccessful()) {
          return true;
        }
      }
    }
    return false;
  }
}

class KeyInterceptor implements Interceptor {
  @Override
  public Response intercept(Chain chain) throws IOException {
    return chain.proceed(
        chain
            .request()
            .newBuilder()
            .header("Idempotency-Key", UUID.randomUUID().toString()) // finding: regenerated_on_retry
            .build());
  }
}
