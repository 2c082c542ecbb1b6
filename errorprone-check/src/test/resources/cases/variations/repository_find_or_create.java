// The key is looked up by order and only drawn and stored when absent.
package variations.repository_find_or_create;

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

interface KeyRepository {
  Optional<String> findByOrder(String orderId);
  void insert(String orderId, String key);
}

class Orders {
  private final KeyRepository keys;
  private final Gateway gateway;

  public Orders(KeyRepository keys, Gateway gateway) {
    this.keys = keys;
    this.gateway = gateway;
  }

  public String pay(String orderId, String json) {
    int failures = 0;
    while (true) {
      try {
        return gateway.charge(json, keyFor(orderId));
      } catch (UncheckedIOException e) {
        failures++;
        if (failures > 2) {
          throw e;
        }
      }
    }
  }

  private String keyFor(String orderId) {
    return keys.findByOrder(orderId).orElseGet(() -> {
      String key = UUID.randomUUID().toString();
      keys.insert(orderId, key);
      return key;
    });
  }
}
