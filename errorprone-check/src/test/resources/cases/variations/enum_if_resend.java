// An UNKNOWN outcome leads to a second send of the same sale with another key.
package variations.enum_if_resend;

import java.util.UUID;

enum Status {
  APPROVED, DECLINED, UNKNOWN
}

interface Terminal {
  Status sale(String token, long cents, String idempotencyKey);
}

class Vending {
  private final Terminal terminal;

  public Vending(Terminal terminal) {
    this.terminal = terminal;
  }

  public Status sell(String token, long cents) {
    Status status = terminal.sale(token, cents, UUID.randomUUID().toString());
    if (status == Status.UNKNOWN) {
      status = terminal.sale(token, cents, UUID.randomUUID().toString()); // finding: regenerated_on_retry
    }
    return status;
  }
}
