// A failed row is put back for retry, and the relay draws a new key each time it sends it.
package variations.outbox_key_at_dispatch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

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

interface Outbox {
  List<Row> pending();
  void markSent(long id);
  void scheduleRetry(long id, Duration delay);
}

@Component
class Relay {
  private final Outbox outbox;
  private final Gateway gateway;

  public Relay(Outbox outbox, Gateway gateway) {
    this.outbox = outbox;
    this.gateway = gateway;
  }

  @Scheduled(fixedDelay = 5000)
  public void relay() {
    for (Row row : outbox.pending()) {
      try {
        gateway.charge(row.json(), UUID.randomUUID().toString()); // finding: regenerated_on_retry
        outbox.markSent(row.id());
      } catch (UncheckedIOException e) {
        outbox.scheduleRetry(row.id(), Duration.ofMinutes(1));
      }
    }
  }
}

record Row(long id, String json) {}
