// The endless loop with catch and sleep takes a different job each time and parks failures instead
// of resending them.
package applications.queue_worker;

import java.io.IOException;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.function.BiConsumer;

class PayoutWorker {
    public record Job(String payee, long cents) {}

    private final BlockingQueue<Job> inbox;
    private final BiConsumer<Job, String> parked;
    private final Rails rails;

    public PayoutWorker(BlockingQueue<Job> inbox, BiConsumer<Job, String> parked, Rails rails) {
        this.inbox = inbox;
        this.parked = parked;
        this.rails = rails;
    }

    public void work() throws InterruptedException {
        while (true) {
            Job job = inbox.take();
            String key = UUID.randomUUID().toString();
            try {
                rails.push(job.payee(), job.cents(), key);
            } catch (IOException e) {
                parked.accept(job, key);
                Thread.sleep(1000);
            }
        }
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}
