// The Optional chain settles the key before the retry starts.
package variations.optional_fallback_before_retry;

import io.github.resilience4j.retry.Retry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import java.util.Optional;
import java.util.UUID;

class Charges {
  private final Retry retry;
  private final Gateway gateway;

  public Charges(Retry retry, Gateway gateway) {
    this.retry = retry;
    this.gateway = gateway;
  }

  public String charge(String json, String given) {
    String key = Optional.ofNullable(given)
        .map(String::strip)
        .filter(value -> !value.isEmpty())
        .orElse(UUID.randomUUID().toString());
    return retry.executeSupplier(() -> gateway.charge(json, key));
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
