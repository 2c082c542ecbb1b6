// The DTO field serialised as idempotency_key is set anew in the retried method.
package variations.dto_json_property;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.UUID;
import lombok.Data;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.web.client.ResourceAccessException;
import org.springframework.web.client.RestTemplate;

@Data
class TransferBody {
  @JsonProperty("idempotency_key")
  private String token;
  private long cents;
}

@Service
class Transfers {
  private final RestTemplate rest;

  public Transfers(RestTemplate rest) {
    this.rest = rest;
  }

  @Retryable(retryFor = ResourceAccessException.class)
  public String send(long cents) {
    TransferBody body = new TransferBody();
    body.setCents(cents);
    body.setToken(UUID.randomUUID().toString()); // finding: regenerated_on_retry
    return rest.postForObject("/transfers", body, String.class);
  }
}
