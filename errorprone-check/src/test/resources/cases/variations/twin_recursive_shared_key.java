// The recursion pays a different sponsor at each level with the same key.
package variations.twin_recursive_shared_key;

import java.io.IOException;
import java.util.UUID;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Referrals {
  public record Member(String account, Member sponsor) {}

  private final Bank bank;

  public Referrals(Bank bank) {
    this.bank = bank;
  }

  public void reward(Member member, long cents) throws IOException {
    payUp(member, cents, UUID.randomUUID().toString());
  }

  private void payUp(Member member, long cents, String key) throws IOException {
    if (member == null) {
      return;
    }
    bank.transfer(member.account(), cents, key);
    payUp(member.sponsor(), cents / 2, key); // finding: key_reused
  }
}
