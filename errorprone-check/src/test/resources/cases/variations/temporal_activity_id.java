// The run id and activity id stay the same on every attempt.
package variations.temporal_activity_id;

import io.temporal.activity.Activity;
import io.temporal.activity.ActivityInfo;
import io.temporal.activity.ActivityInterface;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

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

@ActivityInterface
interface Payouts {
  String pay(String json);
}

class PayoutsImpl implements Payouts {
  private static final Logger log = LoggerFactory.getLogger(PayoutsImpl.class);
  private final Gateway gateway;

  public PayoutsImpl(Gateway gateway) {
    this.gateway = gateway;
  }

  @Override
  public String pay(String json) {
    ActivityInfo info = Activity.getExecutionContext().getInfo();
    log.info("attempt {}", info.getAttempt());
    return gateway.charge(json, info.getRunId() + "-" + info.getActivityId());
  }
}
