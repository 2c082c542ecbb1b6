// A network interceptor sees the unstamped request on each of OkHttp's resends, so its guard does
// not help.
package variations.okhttp_network_guard;

import java.io.IOException;
import java.util.UUID;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

class Payments {
  private final OkHttpClient http = new OkHttpClient.Builder()
      .addNetworkInterceptor(Payments::stamp)
      .build();

  private static Response stamp(Interceptor.Chain chain) throws IOException {
    Request request = chain.request();
    if (request.header("Idempotency-Key") == null) {
      request = request.newBuilder()
          .header("Idempotency-Key", UUID.randomUUID().toString()) // finding: regenerated_on_retry
          .build();
    }
    return chain.proceed(request);
  }

  public int pay(String url, RequestBody body) throws IOException {
    try (Response response = http.newCall(new Request.Builder().url(url).post(body).build()).execute()) {
      return response.code();
    }
  }
}
