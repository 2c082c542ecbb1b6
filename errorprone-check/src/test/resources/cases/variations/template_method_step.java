// The base class retries doExecute, and the subclass draws the key there.
package variations.template_method_step;

import java.io.IOException;
import java.util.UUID;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class PayoutCall extends RemoteCall<String> {
  private final Bank bank;
  private final String account;
  private final long cents;

  public PayoutCall(Bank bank, String account, long cents) {
    this.bank = bank;
    this.account = account;
    this.cents = cents;
  }

  @Override
  protected String doExecute() throws IOException {
    return bank.transfer(account, cents, UUID.randomUUID().toString()); // finding: regenerated_on_retry
  }
}

abstract class RemoteCall<T> {
  public final T execute() throws IOException {
    IOException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        return doExecute();
      } catch (IOException e) {
        last = e;
      }
    }
    throw last;
  }

  protected abstract T doExecute() throws IOException;
}
