// The command with its own random key is constructed once, and the for-each loop iterates over
// delays, not over operations.
package applications.command_made_once;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

interface Till {
    void submit(UsageCharge charge) throws IOException;
}

final class UsageCharge {
    private final String idempotencyKey = UUID.randomUUID().toString();
    private final String meter;
    private final long cents;

    public UsageCharge(String meter, long cents) {
        this.meter = meter;
        this.cents = cents;
    }

    public String getIdempotencyKey() {
        return idempotencyKey;
    }

    public String getMeter() {
        return meter;
    }

    public long getCents() {
        return cents;
    }
}

class WaterBilling {
    private static final List<Duration> PAUSES = List.of(Duration.ZERO, Duration.ofSeconds(1), Duration.ofSeconds(5));
    private final Till till;

    public WaterBilling(Till till) {
        this.till = till;
    }

    public boolean close(String meter, long cents) throws InterruptedException {
        UsageCharge charge = new UsageCharge(meter, cents);
        for (Duration pause : PAUSES) {
            Thread.sleep(pause.toMillis());
            try {
                till.submit(charge);
                return true;
            } catch (IOException e) {
                System.getLogger("billing").log(System.Logger.Level.WARNING, "till unreachable", e);
            }
        }
        return false;
    }
}
