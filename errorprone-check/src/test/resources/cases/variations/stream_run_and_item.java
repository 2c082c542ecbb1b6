// The run's UUID is joined with each invoice's id.
package variations.stream_run_and_item;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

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

record Invoice(long id, String json) {}

class QuarterEnd {
  private final Gateway gateway;

  public QuarterEnd(Gateway gateway) {
    this.gateway = gateway;
  }

  public Map<Long, String> charge(List<Invoice> invoices) {
    String run = UUID.randomUUID().toString();
    return invoices.parallelStream()
        .collect(
            Collectors.toMap(Invoice::id, invoice -> gateway.charge(invoice.json(), run + "-" + invoice.id())));
  }
}
