// Optional.or repeats the timed-out payment through a method that draws a new key.
package variations.optional_or_resend;

import java.io.IOException;
import java.util.Optional;
import java.util.UUID;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Taxis {
  private final Bank bank;

  public Taxis(Bank bank) {
    this.bank = bank;
  }

  public String pay(String driver, long cents) {
    return attempt(driver, cents).or(() -> attempt(driver, cents)).orElseThrow();
  }

  private Optional<String> attempt(String driver, long cents) {
    try {
      return Optional.of(bank.transfer(driver, cents, UUID.randomUUID().toString())); // finding: regenerated_on_retry
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
