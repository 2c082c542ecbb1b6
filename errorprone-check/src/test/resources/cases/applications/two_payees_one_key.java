// Two different payouts to the same endpoint are sent with the same order-derived key.
package applications.two_payees_one_key;

import java.io.IOException;

class OrderSplitter {
    private final Rails rails;

    public OrderSplitter(Rails rails) {
        this.rails = rails;
    }

    public void split(String orderId, String kitchen, long food, String courier, long delivery) throws IOException {
        String key = "order:" + orderId;
        rails.push(kitchen, food, key);
        rails.push(courier, delivery, key); // finding: key_reused
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}
