// The RequestInterceptor removes the header and sets a new key on each Retryer attempt.
package retries.feign_interceptor_1;

import feign.Feign;
import feign.RequestInterceptor;
import feign.RequestLine;
import feign.RequestTemplate;
import feign.Retryer;
import java.net.URI;
import java.util.UUID;

interface ChargesApi {
  @RequestLine("POST /charges")
  String create(String body);
}

class KeyInterceptor implements RequestInterceptor {
  private static final String HEADER = "Idempotency-Key";

  @Override
  public void apply(RequestTemplate template) {
    template.removeHeader(HEADER);
    template.header(HEADER, UUID.randomUUID().toString()); // finding: regenerated_on_retry
  }
}

class SubscriptionBilling {
  private final ChargesApi api;

  public SubscriptionBilling(URI base) {
    this.api =
        Feign.builder()
            .retryer(new Retryer.Default(2, 10, 3))
            .requestInterceptor(new KeyInterceptor())
            .target(ChargesApi.class, base.toString());
  }

  public String charge(String payload) {
    return api.create(payload);
  }
}
