// Feign retries with the same template, so the only-if-absent guard keeps the first key.
package variations.feign_guard;

import feign.Feign;
import feign.RequestInterceptor;
import feign.RequestLine;
import feign.RequestTemplate;
import feign.Retryer;
import java.util.UUID;

class Refunds {
  private final RefundsApi api;

  public Refunds(String url) {
    api = Feign.builder()
        .retryer(new Retryer.Default())
        .requestInterceptor(new Stamp())
        .target(RefundsApi.class, url);
  }

  public String refund(String json) {
    return api.create(json);
  }
}

interface RefundsApi {
  @RequestLine("POST /refunds")
  String create(String json);
}

class Stamp implements RequestInterceptor {
  @Override
  public void apply(RequestTemplate template) {
    if (!template.headers().containsKey("Idempotency-Key")) {
      template.header("Idempotency-Key", UUID.randomUUID().toString());
    }
  }
}
