// The controller only receives the key and looks up a stored answer.
package variations.server_receives_key;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OrdersController {
  private final Map<String, String> answers = new ConcurrentHashMap<>();

  @PostMapping("/orders")
  public ResponseEntity<String> create(@RequestHeader(value = "Idempotency-Key", defaultValue = "") String idempotencyKey, @RequestBody String json) {
    if (idempotencyKey.isBlank()) {
      return ResponseEntity.badRequest().body("Idempotency-Key is required");
    }
    String orderId = answers.computeIfAbsent(idempotencyKey, key -> UUID.randomUUID().toString());
    return ResponseEntity.ok()
        .header("Idempotency-Key", idempotencyKey)
        .header("Idempotency-Status", "stored")
        .body(orderId);
  }
}
