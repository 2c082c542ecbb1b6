// Each job gets its key when it is queued and keeps it when it is put back.
package variations.requeue_with_key;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.UUID;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Dispatcher {
  private final Deque<Job> queue = new ArrayDeque<>();
  private final Bank bank;

  public Dispatcher(Bank bank) {
    this.bank = bank;
  }

  public void add(String account, long cents) {
    queue.add(new Job(account, cents, UUID.randomUUID().toString(), 0));
  }

  public void run() {
    while (!queue.isEmpty()) {
      Job job = queue.removeFirst();
      try {
        bank.transfer(job.account(), job.cents(), job.key());
      } catch (IOException e) {
        if (job.tries() < 3) {
          queue.addLast(job.again());
        }
      }
    }
  }
}

record Job(String account, long cents, String key, int tries) {
  Job again() {
    return new Job(account, cents, key, tries + 1);
  }
}
