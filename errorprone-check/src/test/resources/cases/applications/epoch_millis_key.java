// The whole key is the clock, so two customers paying in the same millisecond collide.
package applications.epoch_millis_key;

import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Instant;

class ParkingPayments {
    public HttpRequest request(URI endpoint, String json) {
        return HttpRequest.newBuilder(endpoint)
                .header("Idempotence-Key", Long.toString(Instant.now().toEpochMilli())) // finding: weak_source
                .POST(HttpRequest.BodyPublishers.ofString(json))
                .build();
    }
}
