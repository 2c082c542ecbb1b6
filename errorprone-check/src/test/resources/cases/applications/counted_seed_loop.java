// A counted loop with try, catch and sleep creates many distinct demo payouts and does not stop on
// success.
package applications.counted_seed_loop;

import java.io.IOException;
import java.util.UUID;

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}

class SandboxSeeder {
    private final Rails rails;

    public SandboxSeeder(Rails rails) {
        this.rails = rails;
    }

    public int seed(int howMany) throws InterruptedException {
        int failures = 0;
        for (int i = 0; i < howMany; i++) {
            String idempotencyKey = UUID.randomUUID().toString();
            try {
                rails.push("demo-payee", 100, idempotencyKey);
            } catch (IOException e) {
                failures++;
                Thread.sleep(200);
            }
        }
        return failures;
    }
}
