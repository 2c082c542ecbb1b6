// A failed job goes back on the queue and gets a new key when it is taken again.
package variations.requeue_without_key;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.UUID;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Dispatcher {
  private final Bank bank;

  public Dispatcher(Bank bank) {
    this.bank = bank;
  }

  public void run(List<Job> jobs) {
    Deque<Job> queue = new ArrayDeque<>(jobs);
    while (!queue.isEmpty()) {
      Job job = queue.removeFirst();
      try {
        bank.transfer(job.account(), job.cents(), UUID.randomUUID().toString()); // finding: regenerated_on_retry
      } catch (IOException e) {
        queue.addLast(job);
      }
    }
  }
}

record Job(String account, long cents) {}
