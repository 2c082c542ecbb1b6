// The builder is kept outside the loop, but its default key is drawn at every build().
package variations.lombok_kept_builder;

import java.io.IOException;
import java.util.UUID;
import lombok.Builder;
import lombok.RequiredArgsConstructor;
import lombok.Value;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

@RequiredArgsConstructor
class Treasury {
  private final Bank bank;

  public String send(String account, long cents) throws IOException {
    Wire.WireBuilder draft = Wire.builder().account(account).cents(cents);
    int failures = 0;
    while (true) {
      try {
        Wire wire = draft.build(); // finding: regenerated_on_retry
        return bank.transfer(wire.getAccount(), wire.getCents(), wire.getIdempotencyKey());
      } catch (IOException e) {
        failures++;
        if (failures > 2) {
          throw e;
        }
      }
    }
  }
}

@Value
@Builder
class Wire {
  @Builder.Default
  String idempotencyKey = UUID.randomUUID().toString();
  String account;
  long cents;
}
