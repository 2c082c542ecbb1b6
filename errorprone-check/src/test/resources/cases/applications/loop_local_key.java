// The key is drawn inside the attempt loop, so a timeout after the debit succeeded leads to a
// second debit.
package applications.loop_local_key;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.util.UUID;

interface BankLink {
    String debit(String mandate, long cents, String idempotencyKey) throws IOException;
}

class RentCollector {
    private static final int TRIES = 3;
    private final BankLink bank;

    public RentCollector(BankLink bank) {
        this.bank = bank;
    }

    public String collect(String mandate, long cents) throws IOException {
        IOException last = null;
        for (int n = 0; n < TRIES; n++) {
            String key = UUID.randomUUID().toString(); // finding: regenerated_on_retry
            try {
                return bank.debit(mandate, cents, key);
            } catch (SocketTimeoutException e) {
                last = e;
            }
        }
        throw last;
    }
}
