// The key is a method argument evaluated once, and the interceptor only renews a request id.
package retries.feign_interceptor_2;

import feign.Feign;
import feign.Headers;
import feign.Param;
import feign.RequestLine;
import feign.Retryer;
import java.net.URI;
import java.util.UUID;

interface ChargesApi {
  @RequestLine("POST /charges")
  @Headers("Idempotency-Key: {key}")
  String create(@Param("key") String key, String body);
}

class CheckoutService {
  private final ChargesApi api;

  public CheckoutService(URI base) {
    this.api =
        Feign.builder()
            .retryer(new Retryer.Default(2, 10, 3))
            .requestInterceptor(
                template ->
                    template
                        .removeHeader("X-Request-Id")
                        .header("X-Request-Id", UUID.randomUUID().toString()))
            .target(ChargesApi.class, base.toString());
  }

  public String charge(String payload) {
    return api.create(UUID.randomUUID().toString(), payload);
  }
}
