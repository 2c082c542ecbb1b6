// Every submitted task sends a different payout with the same key.
package variations.fanout_tasks_shared_key;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

record Share(String account, long cents) {}

class Splits {
  private final ExecutorService pool;
  private final Bank bank;

  public Splits(ExecutorService pool, Bank bank) {
    this.pool = pool;
    this.bank = bank;
  }

  public List<Future<String>> pay(String orderId, List<Share> shares) {
    String key = "split-" + orderId;
    List<Future<String>> sent = new ArrayList<>();
    for (Share share : shares) {
      sent.add(pool.submit(() -> bank.transfer(share.account(), share.cents(), key))); // finding: key_reused
    }
    return sent;
  }
}
