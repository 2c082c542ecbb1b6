// The map holds a validation message under the field's name, not a key.
package variations.server_validation_messages;

import java.util.LinkedHashMap;
import java.util.Map;

record PaymentForm(String idempotencyKey, long cents) {}

class PaymentValidator {
  public Map<String, String> validate(PaymentForm form) {
    Map<String, String> errors = new LinkedHashMap<>();
    if (form.idempotencyKey() == null) {
      errors.put("idempotencyKey", "must not be blank");
    }
    if (form.cents() <= 0) {
      errors.put("cents", "must be positive");
    }
    return errors;
  }
}
