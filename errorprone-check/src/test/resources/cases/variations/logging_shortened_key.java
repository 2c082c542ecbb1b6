// The key is shortened and joined with the attempt number only for the log.
package variations.logging_shortened_key;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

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

class Payments {
  private static final Logger log = LoggerFactory.getLogger(Payments.class);
  private final Gateway gateway;

  public Payments(Gateway gateway) {
    this.gateway = gateway;
  }

  public String pay(String email, String json) {
    String idempotencyKey = UUID.randomUUID().toString();
    for (int attempt = 1; ; attempt++) {
      MDC.put("idempotencyKey", idempotencyKey.substring(0, 8));
      log.info("Idempotency-Key: {} for {}", idempotencyKey + "#" + attempt, email);
      try {
        return gateway.charge(json, idempotencyKey);
      } catch (UncheckedIOException e) {
        if (attempt == 3) {
          throw e;
        }
      } finally {
        MDC.remove("idempotencyKey");
      }
    }
  }
}
