// Feign.builder() retries by default and applies the key interceptor on each attempt.
package variations.feign_default_retryer;

import feign.Feign;
import feign.RequestLine;
import java.util.UUID;

class Refunds {
  private final RefundsApi api;

  public Refunds(String url) {
    api = Feign.builder()
        .requestInterceptor(
            template -> template.header("Idempotency-Key", UUID.randomUUID().toString())) // finding: regenerated_on_retry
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
