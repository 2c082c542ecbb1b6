// The RetryPolicy is in second place and still re-runs the key-making supplier.
package variations.failsafe_second_policy;

import dev.failsafe.Failsafe;
import dev.failsafe.Fallback;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

class Bookings {
  private final RetryPolicy<String> again = RetryPolicy.<String>builder().withMaxRetries(3).build();
  private final Fallback<String> pending = Fallback.of("pending");
  private final Gateway gateway;

  public Bookings(Gateway gateway) {
    this.gateway = gateway;
  }

  public CompletableFuture<String> book(String json) {
    return Failsafe.with(pending, again)
        .getAsync(() -> gateway.charge(json, UUID.randomUUID().toString())); // finding: regenerated_on_retry
  }
}

class Gateway {
  private final HttpClient http;
  private final URI endpoint;

  public Gateway(HttpClient http, URI endpoint) {
    this.http = http;
    this.endpoint = endpoint;
  }

  public String charge(String body, String key) {
    HttpRequest request = HttpRequest.newBuilder(endpoint)
        .header("Idempotency-Key", key)
        .POST(BodyPublishers.ofString(body))
        .build();
    try {
      HttpResponse<String> response = http.send(request, BodyHandlers.ofString());
      if (response.statusCode() >= 500) {
        throw new IOException("gateway answered " + response.statusCode());
      }
      return response.body();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
