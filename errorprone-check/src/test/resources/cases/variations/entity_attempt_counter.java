// The key includes the entity's attempt count, which grows after each timeout.
package variations.entity_attempt_counter;

import java.io.IOException;
import java.net.SocketTimeoutException;
import lombok.Getter;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

@Getter
class Payout {
  private String id;
  private String account;
  private long cents;
  private int attempts;

  public void recordFailure() {
    attempts++;
  }
}

class Payouts {
  private final Bank bank;

  public Payouts(Bank bank) {
    this.bank = bank;
  }

  public boolean send(Payout payout) throws IOException {
    while (payout.getAttempts() < 5) {
      try {
        bank.transfer(
            payout.getAccount(), payout.getCents(), payout.getId() + "-" + payout.getAttempts()); // finding: regenerated_on_retry
        return true;
      } catch (SocketTimeoutException e) {
        payout.recordFailure();
      }
    }
    return false;
  }
}
