// The key interceptor is added before the retrying one and runs once a call.
package variations.okhttp_key_before_retry;

import java.io.IOException;
import java.util.UUID;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Response;

class Clients {
  public static OkHttpClient payments() {
    OkHttpClient.Builder builder = new OkHttpClient.Builder();
    builder.addInterceptor(new Stamp());
    builder.addInterceptor(new Resend());
    return builder.build();
  }
}

class Resend implements Interceptor {
  @Override
  public Response intercept(Chain chain) throws IOException {
    IOException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        return chain.proceed(chain.request());
      } catch (IOException e) {
        last = e;
      }
    }
    throw last;
  }
}

class Stamp implements Interceptor {
  @Override
  public Response intercept(Chain chain) throws IOException {
    return chain.proceed(
        chain.request().newBuilder().header("Idempotency-Key", UUID.randomUUID().toString()).build());
  }
}
