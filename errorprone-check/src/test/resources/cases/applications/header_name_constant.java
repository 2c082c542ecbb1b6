// The constants named like keys hold the header name and a prefix, not a key value.
package applications.header_name_constant;

import java.net.URI;
import java.net.http.HttpRequest;
import java.util.UUID;

class TollPayments {
    private static final String IDEMPOTENCY_KEY = "Idempotency-Key";
    private static final String IDEMPOTENCY_KEY_PREFIX = "toll:";

    public HttpRequest request(URI endpoint, UUID crossingId, String json) {
        return HttpRequest.newBuilder(endpoint)
                .header(IDEMPOTENCY_KEY, IDEMPOTENCY_KEY_PREFIX + crossingId)
                .POST(HttpRequest.BodyPublishers.ofString(json))
                .build();
    }
}
