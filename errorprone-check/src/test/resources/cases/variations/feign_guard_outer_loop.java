// Each call of the outer loop starts a new template, so the guarded interceptor draws another key.
package variations.feign_guard_outer_loop;

import feign.Feign;
import feign.FeignException;
import feign.RequestInterceptor;
import feign.RequestLine;
import feign.RequestTemplate;
import java.util.UUID;

class Loans {
  private final LoansApi api;

  public Loans(String url) {
    api = Feign.builder().requestInterceptor(new Stamp()).target(LoansApi.class, url);
  }

  public String open(String json) {
    int failures = 0;
    while (true) {
      try {
        return api.create(json);
      } catch (FeignException e) {
        failures++;
        if (failures > 2) {
          throw e;
        }
      }
    }
  }
}

interface LoansApi {
  @RequestLine("POST /loans")
  String create(String json);
}

class Stamp implements RequestInterceptor {
  @Override
  public void apply(RequestTemplate template) {
    if (!template.headers().containsKey("Idempotency-Key")) {
      template.header("Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
    }
  }
}
