// nextInt is called in a loop, but on SecureRandom and to build one 32-character key.
package applications.secure_random_letters;

import java.io.IOException;
import java.security.SecureRandom;

class LevyPayments {
    private static final String SYMBOLS = "abcdefghijklmnopqrstuvwxyz0123456789";
    private static final SecureRandom ENTROPY = new SecureRandom();
    private final Rails rails;

    public LevyPayments(Rails rails) {
        this.rails = rails;
    }

    public String pay(String authority, long cents) throws IOException {
        StringBuilder idempotencyKey = new StringBuilder();
        while (idempotencyKey.length() < 32) {
            idempotencyKey.append(SYMBOLS.charAt(ENTROPY.nextInt(SYMBOLS.length())));
        }
        return rails.push(authority, cents, idempotencyKey.toString());
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}
