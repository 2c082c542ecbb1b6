// retryUntil re-runs the callable that draws the key.
package variations.rx_maybe_retry_until;

import io.reactivex.rxjava3.core.Maybe;
import java.io.IOException;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Coins {
  private final Bank bank;

  public Coins(Bank bank) {
    this.bank = bank;
  }

  public Maybe<String> cashOut(String player, long cents) {
    AtomicInteger failures = new AtomicInteger();
    return Maybe.fromCallable(() -> bank.transfer(player, cents, UUID.randomUUID().toString())) // finding: regenerated_on_retry
        .retryUntil(() -> failures.incrementAndGet() > 3);
  }
}
