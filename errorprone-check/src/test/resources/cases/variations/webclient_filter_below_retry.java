// The key filter is registered after the retrying filter, so it runs on every attempt.
package variations.webclient_filter_below_retry;

import java.util.UUID;
import org.springframework.web.reactive.function.client.ClientRequest;
import org.springframework.web.reactive.function.client.ExchangeFilterFunction;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class Orders {
  private final WebClient web;

  public Orders(WebClient.Builder builder) {
    this.web = builder.filter(resend()).filter(stamp()).build();
  }

  public Mono<String> place(String json) {
    return web.post().uri("/orders").bodyValue(json).retrieve().bodyToMono(String.class);
  }

  private static ExchangeFilterFunction resend() {
    return (request, next) -> Mono.defer(() -> next.exchange(request)).retry(2);
  }

  private static ExchangeFilterFunction stamp() {
    return (
        request, next) -> next.exchange(ClientRequest.from(request).header("Idempotency-Key", UUID.randomUUID().toString()).build()); // finding: regenerated_on_retry
  }
}
