// The date and the sequence number in the key are stored facts about the instalment, not the clock
// or an attempt count.
package applications.billing_period_key;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.LocalDate;

class Annuities {
    public record Instalment(String policyId, LocalDate dueDate, int number, String payee, long cents) {}

    private final Rails rails;

    public Annuities(Rails rails) {
        this.rails = rails;
    }

    @Retry(name = "annuities")
    public String pay(Instalment due) throws IOException {
        String idempotencyKey = due.policyId() + ":" + due.dueDate() + ":" + due.number();
        return rails.push(due.payee(), due.cents(), idempotencyKey);
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}

@Retention(RetentionPolicy.RUNTIME)
@interface Retry {
    String name();
}
