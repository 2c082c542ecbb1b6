// The annotated method is private and only self-invoked, so the proxy never retries it.
package variations.r4j_annotation_self_call;

import io.github.resilience4j.retry.annotation.Retry;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.web.client.RestClient;

@Service
class Fines {
  private final Psp psp;

  public Fines(Psp psp) {
    this.psp = psp;
  }

  public String settle(String json) {
    return send(json.strip());
  }

  @Retry(name = "psp")
  private String send(String json) {
    return psp.post("/fines", json, UUID.randomUUID().toString());
  }
}

class Psp {
  private final RestClient rest;

  public Psp(RestClient rest) {
    this.rest = rest;
  }

  public String post(String path, String json, String token) {
    return rest.post()
        .uri(path)
        .header("X-Idempotency-Key", token)
        .body(json)
        .retrieve()
        .body(String.class);
  }
}
