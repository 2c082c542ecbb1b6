// A well-formed UUID literal is sent as the key of every order.
package applications.pasted_literal;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

interface Poster {
    String post(String path, Map<String, String> headers, String body) throws IOException;
}

class QrPayments {
    private final Poster poster;

    public QrPayments(Poster poster) {
        this.poster = poster;
    }

    public String open(String orderId, long cents) throws IOException {
        Map<String, String> headers = new HashMap<>();
        headers.put("x-idempotency-key", "7be1c4a2-53d9-4f0e-9a66-2c81e0d7b345"); // finding: key_reused
        return poster.post("/qr", headers, "order=" + orderId + "&cents=" + cents);
    }
}
