// The key is replaced after a timeout, when the first attempt may have succeeded.
package variations.timeout_rotates_key;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.util.UUID;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Instalments {
  private final Bank bank;

  public Instalments(Bank bank) {
    this.bank = bank;
  }

  public String collect(String account, long cents) throws IOException {
    String key = UUID.randomUUID().toString();
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        return bank.transfer(account, cents, key);
      } catch (SocketTimeoutException e) {
        key = UUID.randomUUID().toString(); // finding: regenerated_on_retry
      }
    }
    throw new IOException("no answer from the bank");
  }
}
