// The catch block calls the same method to return the money to the payer, which is another
// operation.
package variations.saga_reverse_transfer;

import java.io.IOException;
import java.util.UUID;

class AccountClosedException extends IOException {
  public AccountClosedException(String account) {
    super(account + " is closed");
  }
}

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Escrow {
  private final Bank bank;

  public Escrow(Bank bank) {
    this.bank = bank;
  }

  public void release(String seller, String buyer, long cents) throws IOException {
    try {
      bank.transfer(seller, cents, UUID.randomUUID().toString());
    } catch (AccountClosedException e) {
      bank.transfer(buyer, cents, UUID.randomUUID().toString());
    }
  }
}
