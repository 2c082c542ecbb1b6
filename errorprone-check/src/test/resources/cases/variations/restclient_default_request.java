// RestClient's defaultRequest consumer runs for each call that the outer loop makes.
package variations.restclient_default_request;

import java.util.UUID;
import org.springframework.web.client.ResourceAccessException;
import org.springframework.web.client.RestClient;

class Fees {
  private final RestClient rest;

  public Fees(RestClient.Builder builder) {
    rest = builder.defaultRequest(
        spec -> spec.header("Idempotency-Key", UUID.randomUUID().toString())) // finding: regenerated_on_retry
        .build();
  }

  public String levy(String json) {
    ResourceAccessException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        return rest.post().uri("/fees").body(json).retrieve().body(String.class);
      } catch (ResourceAccessException e) {
        last = e;
      }
    }
    throw last;
  }
}
