// The key is an int field that restarts with the process.
package variations.weak_plain_counter;

import org.springframework.stereotype.Service;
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

@Service
class Receipts {
  private int sequence;
  private final Psp psp;

  public Receipts(Psp psp) {
    this.psp = psp;
  }

  public synchronized String issue(String json) {
    sequence++; // finding: weak_source
    return psp.post("/receipts", json, String.format("receipt-%010d", sequence));
  }
}
