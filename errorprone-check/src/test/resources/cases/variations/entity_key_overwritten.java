// The retried method overwrites the stored payment's key on every attempt.
package variations.entity_key_overwritten;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import java.util.UUID;
import lombok.Getter;
import lombok.Setter;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;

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

@Getter
@Setter
class Payment {
  private long id;
  private String json;
  private String idempotencyKey;
}

interface Payments {
  Payment load(long id);
  void save(Payment payment);
}

@Service
class Submitter {
  private final Payments payments;
  private final Gateway gateway;

  public Submitter(Payments payments, Gateway gateway) {
    this.payments = payments;
    this.gateway = gateway;
  }

  @Retryable
  public String submit(long id) {
    Payment payment = payments.load(id);
    payment.setIdempotencyKey(UUID.randomUUID().toString()); // finding: regenerated_on_retry
    payments.save(payment);
    return gateway.charge(payment.getJson(), payment.getIdempotencyKey());
  }
}
