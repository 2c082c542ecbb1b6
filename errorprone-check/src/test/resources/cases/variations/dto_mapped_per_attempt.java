// The DTO is rebuilt on each attempt from a command that holds one key.
package variations.dto_mapped_per_attempt;

import java.util.UUID;
import lombok.Data;
import org.springframework.web.client.RestClientException;
import org.springframework.web.client.RestTemplate;

record Command(UUID id, long cents) {}

@Data
class TransferBody {
  private String idempotencyKey;
  private String traceId;
  private long cents;

  static TransferBody from(Command command) {
    TransferBody body = new TransferBody();
    body.setIdempotencyKey(command.id().toString());
    body.setTraceId(UUID.randomUUID().toString());
    body.setCents(command.cents());
    return body;
  }
}

class Transfers {
  private final RestTemplate rest;

  public Transfers(RestTemplate rest) {
    this.rest = rest;
  }

  public String send(long cents) {
    Command command = new Command(UUID.randomUUID(), cents);
    int failures = 0;
    while (true) {
      try {
        return rest.postForObject("/transfers", TransferBody.from(command), String.class);
      } catch (RestClientException e) {
        failures++;
        if (failures > 2) {
          throw e;
        }
      }
    }
  }
}
