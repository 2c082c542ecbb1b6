// The key rests on a 32-bit hash code.
package variations.weak_objects_hash;

import java.io.IOException;
import java.util.Objects;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Payouts {
  private final Bank bank;

  public Payouts(Bank bank) {
    this.bank = bank;
  }

  public String pay(String payoutId, String account, long cents) throws IOException {
    String key = "supplier-payout-" + Integer.toHexString(Objects.hash(payoutId, account)); // finding: weak_source
    return bank.transfer(account, cents, key);
  }
}
