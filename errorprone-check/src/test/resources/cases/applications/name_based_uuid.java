// The UUID made on each attempt is name-based and therefore identical.
package applications.name_based_uuid;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.charset.StandardCharsets;
import java.util.UUID;

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}

@Retention(RetentionPolicy.RUNTIME)
@interface Retryable {
    Class<? extends Throwable>[] retryFor() default {};

    int maxAttempts() default 3;
}

class ScholarshipPayments {
    private final Rails rails;

    public ScholarshipPayments(Rails rails) {
        this.rails = rails;
    }

    @Retryable(retryFor = IOException.class)
    public String pay(String awardId, String student, long cents) throws IOException {
        UUID key = UUID.nameUUIDFromBytes(("award/" + awardId).getBytes(StandardCharsets.UTF_8));
        return rails.push(student, cents, key.toString());
    }
}
