// The runnable given to decorateCheckedRunnable draws the key.
package variations.r4j_checked_runnable;

import io.github.resilience4j.core.functions.CheckedRunnable;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryRegistry;
import java.io.IOException;
import java.util.UUID;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Royalties {
  private final RetryRegistry registry;
  private final Bank bank;

  public Royalties(RetryRegistry registry, Bank bank) {
    this.registry = registry;
    this.bank = bank;
  }

  public void pay(String author, long cents) throws Throwable {
    CheckedRunnable work = () -> bank.transfer(author, cents, "royalty-" + UUID.randomUUID()); // finding: regenerated_on_retry
    Retry.decorateCheckedRunnable(registry.retry("bank"), work).run();
  }
}
