// The worker draws one key and sends it with every job that it takes.
package variations.twin_worker_one_key;

import java.io.IOException;
import java.util.Queue;
import java.util.UUID;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Worker {
  public record Job(String account, long cents) {}

  private final Queue<Job> jobs;
  private final Bank bank;

  public Worker(Queue<Job> jobs, Bank bank) {
    this.jobs = jobs;
    this.bank = bank;
  }

  public void drain() throws IOException {
    String key = UUID.randomUUID().toString(); // finding: key_reused
    Job job;
    while ((job = jobs.poll()) != null) {
      bank.transfer(job.account(), job.cents(), key);
    }
  }
}
