// The key is the current time to the second.
package variations.weak_formatted_time;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import org.springframework.web.client.RestClient;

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

class Refunds {
  private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMddHHmmss");
  private final Psp psp;

  public Refunds(Psp psp) {
    this.psp = psp;
  }

  public String refund(String json) {
    return psp.post("/refunds", json, "refund-" + LocalDateTime.now().format(STAMP)); // finding: weak_source
  }
}
