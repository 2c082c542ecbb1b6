// The @Recover method resends with the key it was given.
package variations.spring_recover_same_key;

import java.util.UUID;
import org.springframework.retry.annotation.Recover;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Component;
import org.springframework.stereotype.Service;
import org.springframework.web.client.ResourceAccessException;
import org.springframework.web.client.RestClient;

@Service
class Checkout {
  private final Sender sender;

  public Checkout(Sender sender) {
    this.sender = sender;
  }

  public String pay(String json) {
    return sender.send(json, UUID.randomUUID().toString());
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

@Component
class Sender {
  private final Psp psp;

  public Sender(Psp psp) {
    this.psp = psp;
  }

  @Retryable(retryFor = ResourceAccessException.class)
  public String send(String json, String key) {
    return psp.post("/charges", json, key);
  }

  @Recover
  public String lastTry(ResourceAccessException e, String json, String key) {
    return psp.post("/charges", json, key);
  }
}
