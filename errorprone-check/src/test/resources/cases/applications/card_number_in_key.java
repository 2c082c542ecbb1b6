// The full card number is formatted into the key, which providers log and display.
package applications.card_number_in_key;

import java.io.IOException;

interface Acquirer {
    String sale(String cardNumber, long cents, String idempotencyKey) throws IOException;
}

class PhoneOrders {
    private final Acquirer acquirer;

    public PhoneOrders(Acquirer acquirer) {
        this.acquirer = acquirer;
    }

    public String take(String orderId, String cardNumber, long cents) throws IOException {
        String idempotencyKey = String.join("_", orderId, cardNumber); // finding: sensitive_data
        return acquirer.sale(cardNumber, cents, idempotencyKey);
    }
}
