// The retry uses the value class's derived factory and not its random one.
package variations.value_class_derived;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import java.util.UUID;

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

final class IdempotencyKey {
  private final String value;

  private IdempotencyKey(String value) {
    this.value = value;
  }

  public static IdempotencyKey random() {
    return new IdempotencyKey(UUID.randomUUID().toString());
  }

  public static IdempotencyKey of(String scope, UUID id) {
    return new IdempotencyKey(scope + "-" + id);
  }

  @Override
  public String toString() {
    return value;
  }

  @Override
  public int hashCode() {
    return value.hashCode();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof IdempotencyKey key && key.value.equals(value);
  }
}

class Shop {
  private final Gateway gateway;

  public Shop(Gateway gateway) {
    this.gateway = gateway;
  }

  public String order(UUID orderId, String json) {
    int failures = 0;
    while (true) {
      try {
        return gateway.charge(json, IdempotencyKey.of("order", orderId).toString());
      } catch (UncheckedIOException e) {
        failures++;
        if (failures > 2) {
          throw e;
        }
      }
    }
  }

  public String donate(String json) {
    return gateway.charge(json, IdempotencyKey.random().toString());
  }
}
