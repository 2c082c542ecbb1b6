// The RequestInterceptor runs on each Retryer attempt and appends another key value to the same
// template.
package retries.feign_interceptor_5;

import feign.Feign;
import feign.RequestLine;
import feign.Retryer;
import java.net.URI;
import java.util.UUID;

interface ChargesApi {
  @RequestLine("POST /charges")
  String create(String body);
}

class SettlementService {
  private final ChargesApi api;

  public SettlementService(URI base) {
    this.api =
        Feign.builder()
            .retryer(new Retryer.Default(2, 10, 3))
            .requestInterceptor(
                template -> template.header("Idempotency-Key", UUID.randomUUID().toString())) // finding: regenerated_on_retry
            .target(ChargesApi.class, base.toString());
  }

  public String charge(String payload) {
    return api.create(payload);
  }
}
