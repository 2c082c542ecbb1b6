// Every chunk of the list is posted with the same key.
package variations.chunks_shared_key;

import java.util.List;
import java.util.UUID;
import org.springframework.web.client.RestClient;

class Importer {
  private final Psp psp;

  public Importer(Psp psp) {
    this.psp = psp;
  }

  public void upload(List<String> lines) {
    String key = UUID.randomUUID().toString(); // finding: key_reused
    for (int from = 0; from < lines.size(); from += 100) {
      List<String> chunk = lines.subList(from, Math.min(from + 100, lines.size()));
      psp.post("/entries", String.join("\n", chunk), key);
    }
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
