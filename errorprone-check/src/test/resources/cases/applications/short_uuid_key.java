// Only six hex digits of the UUID are kept.
package applications.short_uuid_key;

import java.io.IOException;
import java.util.UUID;

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}

class ResalePayouts {
    private final Rails rails;

    public ResalePayouts(Rails rails) {
        this.rails = rails;
    }

    public String paySeller(String seller, long cents) throws IOException {
        String idempotencyKey = "rs" + UUID.randomUUID().toString().substring(0, 6); // finding: weak_source
        return rails.push(seller, cents, idempotencyKey);
    }
}
