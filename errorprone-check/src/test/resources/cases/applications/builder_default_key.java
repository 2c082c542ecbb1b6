// build() fills in a random key when none was set, and build() runs once per attempt.
package applications.builder_default_key;

import java.io.IOException;
import java.util.UUID;

interface Printer {
    String mint(VoucherOrder order) throws IOException;
}

record VoucherOrder(long cents, String idempotencyKey) {
    public static final class Builder {
        private long cents;
        private String idempotencyKey;

        public Builder cents(long value) {
            cents = value;
            return this;
        }

        public Builder idempotencyKey(String value) {
            idempotencyKey = value;
            return this;
        }

        public VoucherOrder build() {
            return new VoucherOrder(cents, idempotencyKey == null ? UUID.randomUUID().toString() : idempotencyKey); // finding: regenerated_on_retry
        }
    }
}

class VoucherShop {
    private final Printer printer;

    public VoucherShop(Printer printer) {
        this.printer = printer;
    }

    public String sell(long cents) throws IOException {
        VoucherOrder.Builder draft = new VoucherOrder.Builder().cents(cents);
        int remaining = 3;
        while (true) {
            try {
                return printer.mint(draft.build());
            } catch (IOException e) {
                if (--remaining == 0) {
                    throw e;
                }
            }
        }
    }
}
