// The key is set on the builder from the bill id, so the random default is never used.
package variations.lombok_default_overridden;

import java.io.IOException;
import java.util.UUID;
import lombok.Builder;
import lombok.RequiredArgsConstructor;
import lombok.Value;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

@RequiredArgsConstructor
class Payables {
  private final Bank bank;

  public String send(String billId, String account, long cents) throws IOException {
    int failures = 0;
    while (true) {
      try {
        Wire wire = Wire.builder()
            .idempotencyKey("bill-" + billId)
            .account(account)
            .cents(cents)
            .build();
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
