// The key filter is registered before the retrying filter, so it runs once outside it.
package retries.webclient_filter_1;

import java.util.UUID;
import org.springframework.web.reactive.function.client.ClientRequest;
import org.springframework.web.reactive.function.client.ClientResponse;
import org.springframework.web.reactive.function.client.ExchangeFilterFunction;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class OrderPayments {
  private final WebClient web;

  public OrderPayments(WebClient.Builder builder) {
    ExchangeFilterFunction stamp =
        (request, next) ->
            next.exchange(
                ClientRequest.from(request)
                    .header("Idempotency-Key", UUID.randomUUID().toString())
                    .build());
    ExchangeFilterFunction resend =
        (request, next) ->
            Mono.defer(() -> next.exchange(request))
                .flatMap(
                    response ->
                        response.statusCode().is5xxServerError()
                            ? response.<ClientResponse>createError()
                            : Mono.just(response))
                .retry(2);
    this.web = builder.filter(stamp).filter(resend).build();
  }

  public Mono<String> charge(String payload) {
    return web.post().uri("/charges").bodyValue(payload).retrieve().bodyToMono(String.class);
  }
}
