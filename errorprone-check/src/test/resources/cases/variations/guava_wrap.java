// Retryer.wrap re-runs the Callable class whose call() draws the key.
package variations.guava_wrap;

import com.github.rholder.retry.Retryer;
import java.io.IOException;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Expenses {
  private final Retryer<String> retryer;
  private final ExecutorService pool;
  private final Bank bank;

  public Expenses(Retryer<String> retryer, ExecutorService pool, Bank bank) {
    this.retryer = retryer;
    this.pool = pool;
    this.bank = bank;
  }

  public Future<String> repay(String employee, long cents) {
    return pool.submit(retryer.wrap(new Payout(bank, employee, cents)));
  }
}

record Payout(Bank bank, String account, long cents) implements Callable<String> {
  @Override
  public String call() throws IOException {
    return bank.transfer(account, cents, UUID.randomUUID().toString()); // finding: regenerated_on_retry
  }
}
