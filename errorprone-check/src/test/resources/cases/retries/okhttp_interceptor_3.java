// An application interceptor runs once although OkHttp itself repeats a 503 with Retry-After: 0.
package retries.okhttp_interceptor_3;

import java.io.IOException;
import java.net.URI;
import java.util.UUID;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

class KeyInterceptor implements Interceptor {
  @Override
  public Response intercept(Chain chain) throws IOException {
    return chain.proceed(
        chain
            .request()
            .newBuilder()
            .header("Idempotency-Key", UUID.randomUUID().toString())
            .build());
  }
}

class PaymentService {
  private final OkHttpClient http =
      new OkHttpClient.Builder().addInterceptor(new KeyInterceptor()).build();
  private final URI base;

  public PaymentService(URI base) {
    this.base = base;
  }

  public int charge(String payload) throws IOException {
    Request request =
        new Request.Builder()
            .url(base.resolve("charges").toString())
            .post(RequestBody.create(payload, null))
            .build();
    try (Response response = http.newCall(request).execute()) {
      return response.code();
    }
  }
}
