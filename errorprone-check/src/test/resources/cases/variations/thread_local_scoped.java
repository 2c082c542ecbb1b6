// The thread-local key is set before the retry and removed after it.
package variations.thread_local_scoped;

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

final class KeyContext {
  private static final ThreadLocal<String> CURRENT = new ThreadLocal<>();

  public static void open() {
    CURRENT.set(UUID.randomUUID().toString());
  }

  public static String current() {
    return CURRENT.get();
  }

  public static void close() {
    CURRENT.remove();
  }
}

class Payments {
  private final Gateway gateway;

  public Payments(Gateway gateway) {
    this.gateway = gateway;
  }

  public String pay(String json) {
    KeyContext.open();
    try {
      return send(json);
    } finally {
      KeyContext.close();
    }
  }

  private String send(String json) {
    int failures = 0;
    while (true) {
      try {
        return gateway.charge(json, KeyContext.current());
      } catch (UncheckedIOException e) {
        failures++;
        if (failures > 2) {
          throw e;
        }
      }
    }
  }
}
