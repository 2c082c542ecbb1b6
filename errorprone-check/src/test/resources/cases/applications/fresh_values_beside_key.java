// The UUID and the clock are neighbouring arguments of a call on an idempotency store, not the key.
package applications.fresh_values_beside_key;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.Instant;
import java.util.UUID;

interface IdempotencyStore {
    void noteRun(String idempotencyKey, UUID runId, Instant at);
}

class InterestPoster {
    private final IdempotencyStore idempotencyStore;
    private final Rails rails;

    public InterestPoster(IdempotencyStore idempotencyStore, Rails rails) {
        this.idempotencyStore = idempotencyStore;
        this.rails = rails;
    }

    @Retry(name = "interest")
    public void post(String accrualId, String saver, long cents) throws IOException {
        String idempotencyKey = "interest:" + accrualId;
        idempotencyStore.noteRun(idempotencyKey, UUID.randomUUID(), Instant.now());
        rails.push(saver, cents, idempotencyKey);
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}

@Retention(RetentionPolicy.RUNTIME)
@interface Retry {
    String name();
}
