// The key is lazily set once on a long-lived service and never cleared, so all later payouts share
// it.
package applications.lazy_key_on_service;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.UUID;

@Service
class AffiliatePayouts {
    private final Rails rails;
    private String idempotencyKey;

    public AffiliatePayouts(Rails rails) {
        this.rails = rails;
    }

    public synchronized String pay(String affiliate, long cents) throws IOException {
        if (idempotencyKey == null) {
            idempotencyKey = UUID.randomUUID().toString(); // finding: key_reused
        }
        return rails.push(affiliate, cents, idempotencyKey);
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}

@Retention(RetentionPolicy.RUNTIME)
@interface Service {}
