// The method calls itself after an I/O failure with the same payout and draws a new key on each
// entry.
package applications.recursive_resend;

import java.io.IOException;
import java.util.UUID;

class DriverPayouts {
    private final Rails rails;

    public DriverPayouts(Rails rails) {
        this.rails = rails;
    }

    public String payOut(String driver, long cents) throws IOException {
        return payOut(driver, cents, 2);
    }

    private String payOut(String driver, long cents, int spare) throws IOException {
        try {
            return rails.push(driver, cents, UUID.randomUUID().toString()); // finding: regenerated_on_retry
        } catch (IOException e) {
            if (spare == 0) {
                throw e;
            }
            return payOut(driver, cents, spare - 1);
        }
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}
