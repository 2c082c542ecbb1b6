// The key is made inside the loop, but only a failed login repeats it; a failure of the payout
// itself propagates.
package applications.only_login_repeats;

import java.io.IOException;
import java.util.UUID;

class CustomsDuties {
    private final Portal portal;

    public CustomsDuties(Portal portal) {
        this.portal = portal;
    }

    public String pay(String declaration, long cents) throws IOException {
        for (int attempt = 0; attempt < 3; attempt++) {
            String session;
            try {
                session = portal.login();
            } catch (IOException e) {
                continue;
            }
            return portal.pay(session, declaration, cents, UUID.randomUUID().toString());
        }
        throw new IOException("cannot log in");
    }
}

interface Portal {
    String login() throws IOException;

    String pay(String session, String declaration, long cents, String idempotencyKey) throws IOException;
}
