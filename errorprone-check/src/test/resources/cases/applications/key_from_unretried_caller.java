// The caller draws the key once and the retried method in another class only forwards it.
package applications.key_from_unretried_caller;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.UUID;

class BuybackDesk {
    private final PayoutGateway gateway;

    public BuybackDesk(PayoutGateway gateway) {
        this.gateway = gateway;
    }

    public String buy(String customer, long cents) throws IOException {
        return gateway.sendWithRetry(customer, cents, UUID.randomUUID().toString());
    }
}

class PayoutGateway {
    private final Rails rails;

    public PayoutGateway(Rails rails) {
        this.rails = rails;
    }

    @Retry(name = "payouts")
    public String sendWithRetry(String payee, long cents, String idempotencyKey) throws IOException {
        return rails.push(payee, cents, idempotencyKey);
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}

@Retention(RetentionPolicy.RUNTIME)
@interface Retry {
    String name();
}
