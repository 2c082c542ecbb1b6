// One event goes to independent subscribers with its own id as the key.
package variations.fanout_event_to_subscribers;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.UUID;

record Event(UUID id, String json) {}

class Webhooks {
  private final HttpClient http;

  public Webhooks(HttpClient http) {
    this.http = http;
  }

  public void deliver(Event event, List<URI> subscribers) {
    for (URI subscriber : subscribers) {
      HttpRequest request = HttpRequest.newBuilder(subscriber)
          .header("Idempotency-Key", event.id().toString())
          .POST(BodyPublishers.ofString(event.json()))
          .build();
      http.sendAsync(request, BodyHandlers.discarding());
    }
  }
}
