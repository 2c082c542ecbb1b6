// The attempt loop only looks for a key that is not taken yet; nothing is sent until it ends.
package applications.unused_key_probe;

import java.io.IOException;
import java.util.UUID;

interface KeyIndex {
    boolean isTaken(String idempotencyKey);
}

class LayawayPayments {
    private final KeyIndex index;
    private final Rails rails;

    public LayawayPayments(KeyIndex index, Rails rails) {
        this.index = index;
        this.rails = rails;
    }

    public String pay(String shop, long cents) throws IOException {
        return rails.push(shop, cents, unusedKey());
    }

    private String unusedKey() {
        for (int attempt = 0; attempt < 5; attempt++) {
            String idempotencyKey = UUID.randomUUID().toString();
            if (!index.isTaken(idempotencyKey)) {
                return idempotencyKey;
            }
        }
        throw new IllegalStateException("no free key");
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}
