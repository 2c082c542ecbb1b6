// The recursion walks up a referral chain and pays a different person at each level.
package applications.recursive_commission;

import java.io.IOException;
import java.util.UUID;

class Commissions {
    public record Agent(String account, Agent sponsor) {}

    private final Rails rails;

    public Commissions(Rails rails) {
        this.rails = rails;
    }

    public void pay(Agent agent, long cents, int levelsLeft) throws IOException {
        if (agent == null || levelsLeft == 0) {
            return;
        }
        rails.push(agent.account(), cents, UUID.randomUUID().toString());
        pay(agent.sponsor(), cents / 2, levelsLeft - 1);
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}
