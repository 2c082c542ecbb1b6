// The key is the argument of the decorated function, evaluated once for all attempts.
package variations.r4j_function_argument;

import io.github.resilience4j.retry.Retry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import java.util.UUID;
import java.util.function.Function;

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

class Tuition {
  private final Retry retry;
  private final Gateway gateway;

  public Tuition(Retry retry, Gateway gateway) {
    this.retry = retry;
    this.gateway = gateway;
  }

  public String pay(String json) {
    Function<String, String> send = Retry.decorateFunction(
        retry, (String key) -> gateway.charge(json, key));
    return send.apply(UUID.randomUUID().toString());
  }
}
