// The base class calls the key hook once, before its retry loop.
package variations.template_method_hook;

import java.io.IOException;
import java.util.UUID;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class RefundCall extends RemoteCall<String> {
  private final Bank bank;
  private final String account;
  private final long cents;

  public RefundCall(Bank bank, String account, long cents) {
    this.bank = bank;
    this.account = account;
    this.cents = cents;
  }

  @Override
  protected String newKey() {
    return "refund-" + UUID.randomUUID();
  }

  @Override
  protected String send(String key) throws IOException {
    return bank.transfer(account, cents, key);
  }
}

abstract class RemoteCall<T> {
  public final T execute() throws IOException {
    String key = newKey();
    IOException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        return send(key);
      } catch (IOException e) {
        last = e;
      }
    }
    throw last;
  }

  protected abstract String newKey();
  protected abstract T send(String key) throws IOException;
}
