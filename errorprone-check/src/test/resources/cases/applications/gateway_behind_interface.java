// The service retries an interface method whose only implementation makes a new key on every call.
package applications.gateway_behind_interface;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.UUID;

interface CardPort {
    String take(String token, long cents) throws IOException, InterruptedException;
}

class HttpCardAdapter implements CardPort {
    private final HttpClient http;
    private final URI endpoint;

    public HttpCardAdapter(HttpClient http, URI endpoint) {
        this.http = http;
        this.endpoint = endpoint;
    }

    @Override
    public String take(String token, long cents) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(endpoint)
                .timeout(Duration.ofSeconds(8))
                .header("Idempotence-Key", String.valueOf(UUID.randomUUID())) // finding: regenerated_on_retry
                .POST(HttpRequest.BodyPublishers.ofString("token=" + token + "&cents=" + cents))
                .build();
        return http.send(request, HttpResponse.BodyHandlers.ofString()).body();
    }
}

class TicketCheckout {
    private final CardPort cards;

    public TicketCheckout(CardPort cards) {
        this.cards = cards;
    }

    public String pay(String token, long cents) throws IOException, InterruptedException {
        for (int attempt = 1; ; attempt++) {
            try {
                return cards.take(token, cents);
            } catch (HttpTimeoutException e) {
                if (attempt == 3) {
                    throw e;
                }
            }
        }
    }
}
