// The builder chain that draws the key is inside the lambda that the retry template re-runs.
package applications.template_lambda;

import java.io.IOException;
import java.util.UUID;
import java.util.concurrent.Callable;

class ListingFees {
    private final RetryTemplate template = new RetryTemplate(3);
    private final SellerAccounts accounts;

    public ListingFees(SellerAccounts accounts) {
        this.accounts = accounts;
    }

    public String levy(String seller, long cents) throws Exception {
        return template.execute(() -> accounts.withdraw(Withdrawal.builder()
                .seller(seller)
                .cents(cents)
                .idempotencyKey("fee-" + UUID.randomUUID()) // finding: regenerated_on_retry
                .build()));
    }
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

interface SellerAccounts {
    String withdraw(Withdrawal withdrawal) throws IOException;
}

record Withdrawal(String seller, long cents, String idempotencyKey) {
    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder {
        private String seller;
        private long cents;
        private String idempotencyKey;

        public Builder seller(String seller) {
            this.seller = seller;
            return this;
        }

        public Builder cents(long cents) {
            this.cents = cents;
            return this;
        }

        public Builder idempotencyKey(String idempotencyKey) {
            this.idempotencyKey = idempotencyKey;
            return this;
        }

        public Withdrawal build() {
            return new Withdrawal(seller, cents, idempotencyKey);
        }
    }
}
