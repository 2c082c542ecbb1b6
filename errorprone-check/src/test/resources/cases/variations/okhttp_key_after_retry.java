// The key interceptor is added after the one that calls proceed again.
package variations.okhttp_key_after_retry;

import java.io.IOException;
import java.util.UUID;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Response;

class Clients {
  public static OkHttpClient payments() {
    return new OkHttpClient.Builder()
        .addInterceptor(new Resend())
        .addInterceptor(new Stamp())
        .build();
  }
}

class Resend implements Interceptor {
  @Override
  public Response intercept(Chain chain) throws IOException {
    Response response = chain.proceed(chain.request());
    for (int n = 0; n < 2 && response.code() >= 500; n++) {
      response.close();
      response = chain.proceed(chain.request());
    }
    return response;
  }
}

class Stamp implements Interceptor {
  @Override
  public Response intercept(Chain chain) throws IOException {
    return chain.proceed(
        chain.request().newBuilder().header("Idempotency-Key", UUID.randomUUID().toString()).build()); // finding: regenerated_on_retry
  }
}
