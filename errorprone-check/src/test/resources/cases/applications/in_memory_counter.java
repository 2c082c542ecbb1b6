// The counter restarts at zero on each deploy and on each node, so keys repeat across different
// payouts.
package applications.in_memory_counter;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;

class BottleDeposits {
    private static final AtomicLong SERIAL = new AtomicLong();
    private final Rails rails;

    public BottleDeposits(Rails rails) {
        this.rails = rails;
    }

    public String redeem(String shopper, long cents) throws IOException {
        return rails.push(shopper, cents, "deposit-" + SERIAL.incrementAndGet()); // finding: weak_source
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}
