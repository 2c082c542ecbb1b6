// The loop only repeats after a 409 that rejected a stale version, and the next request has a
// different body, so it needs a new key.
package applications.new_version_after_conflict;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.UUID;
import java.util.function.LongSupplier;

class LimitEditor {
    private final HttpClient http;
    private final URI endpoint;
    private final LongSupplier currentVersion;

    public LimitEditor(HttpClient http, URI endpoint, LongSupplier currentVersion) {
        this.http = http;
        this.endpoint = endpoint;
        this.currentVersion = currentVersion;
    }

    public int change(long cents) throws IOException, InterruptedException {
        for (int attempt = 0; attempt < 4; attempt++) {
            HttpRequest request = HttpRequest.newBuilder(endpoint)
                    .header("Idempotency-Key", UUID.randomUUID().toString())
                    .POST(HttpRequest.BodyPublishers.ofString("limit=" + cents + "&version=" + currentVersion.getAsLong()))
                    .build();
            int status = http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode();
            if (status != 409) {
                return status;
            }
        }
        return 409;
    }
}
