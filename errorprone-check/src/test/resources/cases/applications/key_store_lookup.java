// Inside the retry the key is fetched from a store by refund id and only created when absent.
package applications.key_store_lookup;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.UUID;
import java.util.concurrent.ConcurrentMap;

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}

@Retention(RetentionPolicy.RUNTIME)
@interface Retry {
    String name();
}

class ReturnRefunds {
    private final ConcurrentMap<String, String> keysByReturn;
    private final Rails rails;

    public ReturnRefunds(ConcurrentMap<String, String> keysByReturn, Rails rails) {
        this.keysByReturn = keysByReturn;
        this.rails = rails;
    }

    @Retry(name = "returns")
    public String refund(String returnId, String shopper, long cents) throws IOException {
        String idempotencyKey = keysByReturn.computeIfAbsent(returnId, id -> UUID.randomUUID().toString());
        return rails.push(shopper, cents, idempotencyKey);
    }
}
