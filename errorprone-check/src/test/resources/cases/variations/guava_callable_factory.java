// The key is drawn by the expression that produces the Callable, which runs once.
package variations.guava_callable_factory;

import com.github.rholder.retry.RetryException;
import com.github.rholder.retry.Retryer;
import java.io.IOException;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Bonuses {
  private final Retryer<String> retryer;
  private final Bank bank;

  public Bonuses(Retryer<String> retryer, Bank bank) {
    this.retryer = retryer;
    this.bank = bank;
  }

  public String pay(String employee, long cents) throws ExecutionException, RetryException {
    return retryer.call(task(employee, cents));
  }

  private Callable<String> task(String employee, long cents) {
    String key = UUID.randomUUID().toString();
    return () -> bank.transfer(employee, cents, key);
  }
}
