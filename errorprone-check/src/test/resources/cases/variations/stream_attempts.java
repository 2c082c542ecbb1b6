// The stream of attempt numbers resends one payment with a new key until one succeeds.
package variations.stream_attempts;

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
import java.util.stream.IntStream;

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

class Tolls {
  private final Gateway gateway;

  public Tolls(Gateway gateway) {
    this.gateway = gateway;
  }

  public Optional<String> pay(String json) {
    return IntStream.rangeClosed(1, 3)
        .mapToObj(attempt -> tryOnce(json))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<String> tryOnce(String json) {
    try {
      return Optional.of(gateway.charge(json, UUID.randomUUID().toString())); // finding: regenerated_on_retry
    } catch (UncheckedIOException e) {
      return Optional.empty();
    }
  }
}
