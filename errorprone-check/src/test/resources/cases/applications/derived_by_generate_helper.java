// The helper called inside the retry is named like a generator but is a pure function of the
// shipment id.
package applications.derived_by_generate_helper;

import java.io.IOException;
import java.util.concurrent.Callable;

class FreightPayments {
    private final RetryTemplate template = new RetryTemplate(3);
    private final Rails rails;

    public FreightPayments(Rails rails) {
        this.rails = rails;
    }

    public String pay(long shipmentId, String carrier, long cents) throws Exception {
        return template.execute(() -> rails.push(carrier, cents, generateIdempotencyKey(shipmentId)));
    }

    private String generateIdempotencyKey(long shipmentId) {
        return String.format("freight:%d", shipmentId);
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}

class RetryTemplate {
    private final int limit;

    public RetryTemplate(int limit) {
        this.limit = limit;
    }

    public <T> T execute(Callable<T> work) throws Exception {
        for (int attempt = 1; ; attempt++) {
            try {
                return work.call();
            } catch (IOException e) {
                if (attempt >= limit) {
                    throw e;
                }
            }
        }
    }
}
