// The retrying service is wired with the derived strategy, and the random one serves a sender that
// never retries.
package variations.implementations_by_wiring;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import java.util.UUID;

class Captures {
  private final KeyStrategy keys = new DerivedKeys();
  private final Gateway gateway;

  public Captures(Gateway gateway) {
    this.gateway = gateway;
  }

  public String capture(String orderId, String json) {
    int failures = 0;
    while (true) {
      try {
        return gateway.charge(json, keys.keyFor(orderId));
      } catch (UncheckedIOException e) {
        failures++;
        if (failures > 2) {
          throw e;
        }
      }
    }
  }
}

class DerivedKeys implements KeyStrategy {
  @Override
  public String keyFor(String orderId) {
    return "order-" + orderId;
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

interface KeyStrategy {
  String keyFor(String orderId);
}

class RandomKeys implements KeyStrategy {
  @Override
  public String keyFor(String orderId) {
    return UUID.randomUUID().toString();
  }
}

class Tips {
  private final KeyStrategy keys = new RandomKeys();
  private final Gateway gateway;

  public Tips(Gateway gateway) {
    this.gateway = gateway;
  }

  public String tip(String orderId, String json) {
    return gateway.charge(json, keys.keyFor(orderId));
  }
}
