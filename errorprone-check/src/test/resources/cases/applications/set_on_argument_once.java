// The retried method fills in a missing key on the argument it was given, so later attempts find it
// set.
package applications.set_on_argument_once;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.UUID;

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}

class Rebate {
    final String payee;
    final long cents;
    private String idempotencyKey;

    public Rebate(String payee, long cents) {
        this.payee = payee;
        this.cents = cents;
    }

    public String getIdempotencyKey() {
        return idempotencyKey;
    }

    public void setIdempotencyKey(String idempotencyKey) {
        this.idempotencyKey = idempotencyKey;
    }
}

class RebateService {
    private final Rails rails;

    public RebateService(Rails rails) {
        this.rails = rails;
    }

    @Retryable(retryFor = IOException.class)
    public String send(Rebate rebate) throws IOException {
        if (rebate.getIdempotencyKey() == null) {
            rebate.setIdempotencyKey(UUID.randomUUID().toString());
        }
        return rails.push(rebate.payee, rebate.cents, rebate.getIdempotencyKey());
    }
}

@Retention(RetentionPolicy.RUNTIME)
@interface Retryable {
    Class<? extends Throwable>[] retryFor() default {};

    int maxAttempts() default 3;
}
