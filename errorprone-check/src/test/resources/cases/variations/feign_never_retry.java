// With NEVER_RETRY and no outer retry, the interceptor runs once an operation.
package variations.feign_never_retry;

import feign.Feign;
import feign.RequestLine;
import feign.Retryer;
import java.util.UUID;

class Cards {
  private final CardsApi api;

  public Cards(String url) {
    api = Feign.builder()
        .retryer(Retryer.NEVER_RETRY)
        .requestInterceptor(
            template -> template.header("Idempotency-Key", UUID.randomUUID().toString()))
        .target(CardsApi.class, url);
  }

  public String issue(String json) {
    return api.issue(json);
  }
}

interface CardsApi {
  @RequestLine("POST /cards")
  String issue(String json);
}
