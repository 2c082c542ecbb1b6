// On failure the future is composed with another call to the same method, which builds a new key.
package applications.future_recompose;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

class DonationSender {
    private final HttpClient http;
    private final URI endpoint;

    public DonationSender(HttpClient http, URI endpoint) {
        this.http = http;
        this.endpoint = endpoint;
    }

    public CompletableFuture<String> donate(String json, int budget) {
        HttpRequest request = HttpRequest.newBuilder(endpoint)
                .setHeader("Idempotency-Key", UUID.randomUUID().toString()) // finding: regenerated_on_retry
                .POST(HttpRequest.BodyPublishers.ofString(json))
                .build();
        return http.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .thenApply(HttpResponse::body)
                .exceptionallyCompose(failure ->
                        budget > 0 ? donate(json, budget - 1) : CompletableFuture.failedFuture(failure));
    }
}
