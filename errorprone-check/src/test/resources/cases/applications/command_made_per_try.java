// The command gives itself a key in a field initialiser and a new command is constructed for every
// attempt.
package applications.command_made_per_try;

import java.io.IOException;
import java.util.UUID;

class MeterBilling {
    private final Till till;

    public MeterBilling(Till till) {
        this.till = till;
    }

    public boolean close(String meter, long cents) {
        for (int tries = 0; tries < 5; tries++) {
            try {
                till.submit(new UsageCharge(meter, cents));
                return true;
            } catch (IOException e) {
                System.getLogger("billing").log(System.Logger.Level.WARNING, "till unreachable", e);
            }
        }
        return false;
    }
}

interface Till {
    void submit(UsageCharge charge) throws IOException;
}

final class UsageCharge {
    private final String idempotencyKey = UUID.randomUUID().toString(); // finding: regenerated_on_retry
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
