// The only caller passes no key, and the random fallback is computed inside the retried method
// without being stored.
package applications.annotated_null_fallback;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.UUID;

class CreditNotes {
    private final Issuer issuer;

    public CreditNotes(Issuer issuer) {
        this.issuer = issuer;
    }

    @Retry(name = "credits")
    public String issue(CreditOrder order) throws IOException {
        String key = order.idempotencyKey() != null ? order.idempotencyKey() : UUID.randomUUID().toString(); // finding: regenerated_on_retry
        return issuer.credit(order.account(), order.cents(), key);
    }
}

record CreditOrder(String account, long cents, String idempotencyKey) {}

class GoodwillDesk {
    private final CreditNotes notes;

    public GoodwillDesk(CreditNotes notes) {
        this.notes = notes;
    }

    public String apologise(String account) throws IOException {
        return notes.issue(new CreditOrder(account, 500, null));
    }
}

interface Issuer {
    String credit(String account, long cents, String idempotencyKey) throws IOException;
}

@Retention(RetentionPolicy.RUNTIME)
@interface Retry {
    String name();
}
