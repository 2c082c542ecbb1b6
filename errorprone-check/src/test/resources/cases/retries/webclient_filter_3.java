// The filter's only-if-absent guard does not help, because each resubscription starts from a
// request without the header.
package retries.webclient_filter_3;

import java.util.UUID;
import org.springframework.web.reactive.function.client.ClientRequest;
import org.springframework.web.reactive.function.client.ExchangeFilterFunction;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

class PaymentSubmitter {
  private final WebClient web;

  public PaymentSubmitter(WebClient.Builder builder) {
    this.web =
        builder.filter(ExchangeFilterFunction.ofRequestProcessor(PaymentSubmitter::stamp)).build();
  }

  public Mono<String> charge(String payload) {
    return web.post()
        .uri("/charges")
        .bodyValue(payload)
        .retrieve()
        .bodyToMono(String.class)
        .retry(2);
  }

  private static Mono<ClientRequest> stamp(ClientRequest request) {
    if (request.headers().containsHeader("Idempotency-Key")) {
      return Mono.just(request);
    }
    return Mono.just(
        ClientRequest.from(request)
            .header("Idempotency-Key", UUID.randomUUID().toString()) // finding: regenerated_on_retry
            .build());
  }
}
