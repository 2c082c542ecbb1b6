// There is no loop: the timeout handler repeats the same payout with a second fresh key.
package applications.second_send_in_catch;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.util.UUID;

class DepositReturns {
    private final Rails rails;

    public DepositReturns(Rails rails) {
        this.rails = rails;
    }

    public String release(String tenant, long cents) throws IOException {
        try {
            return rails.push(tenant, cents, freshKey());
        } catch (SocketTimeoutException slow) {
            return rails.push(tenant, cents, freshKey()); // finding: regenerated_on_retry
        }
    }

    private static String freshKey() {
        return UUID.randomUUID().toString();
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}
