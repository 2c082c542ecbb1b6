// Each iteration is a different payout and failures are only collected, never sent again.
package applications.batch_with_catch;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

class GrantRound {
    private final Rails rails;

    public GrantRound(Rails rails) {
        this.rails = rails;
    }

    public Map<String, String> award(Map<String, Long> grants) {
        Map<String, String> outcome = new LinkedHashMap<>();
        for (Map.Entry<String, Long> grant : grants.entrySet()) {
            try {
                outcome.put(grant.getKey(), rails.push(grant.getKey(), grant.getValue(), UUID.randomUUID().toString()));
            } catch (IOException e) {
                outcome.put(grant.getKey(), "needs reconciliation");
            }
        }
        return outcome;
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}
