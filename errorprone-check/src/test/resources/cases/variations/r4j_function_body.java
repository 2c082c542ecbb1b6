// The method reference given to decorateFunction draws the key on every attempt.
package variations.r4j_function_body;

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

class Dues {
  private final Retry retry;
  private final Gateway gateway;

  public Dues(Retry retry, Gateway gateway) {
    this.retry = retry;
    this.gateway = gateway;
  }

  public String pay(String json) {
    Function<String, String> send = Retry.decorateFunction(retry, this::send);
    return send.apply(json);
  }

  private String send(String json) {
    return gateway.charge(json, UUID.randomUUID().toString()); // finding: regenerated_on_retry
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
