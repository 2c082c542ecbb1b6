// The only caller passes an empty Optional, so orElseGet draws a key on each attempt.
package variations.optional_fallback_in_retry;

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
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;

@Service
class Charges {
  private final Gateway gateway;

  public Charges(Gateway gateway) {
    this.gateway = gateway;
  }

  @Retryable
  public String charge(String json, Optional<String> given) {
    return gateway.charge(
        json, given.filter(value -> !value.isBlank()).orElseGet(() -> UUID.randomUUID().toString())); // finding: regenerated_on_retry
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

@Service
class Kiosk {
  private final Charges charges;

  public Kiosk(Charges charges) {
    this.charges = charges;
  }

  public String sell(String json) {
    return charges.charge(json, Optional.empty());
  }
}
