// A retry topic delivers again. Spring does not retry a future or publisher that fails later.
package catalogue.annotations;

import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.springframework.kafka.annotation.RetryableTopic;
import reactor.core.publisher.Mono;

interface Bank {
  String pay(String order, String idempotencyKey);
}

class Payments {
  Bank bank;

  @RetryableTopic
  void listen(String order) throws Exception {
    bank.pay(order, UUID.randomUUID().toString()); // finding: regenerated_on_retry
  }

  @org.springframework.retry.annotation.Retryable
  CompletableFuture<String> future(String order) throws Exception {
    return CompletableFuture.supplyAsync(() -> bank.pay(order, UUID.randomUUID().toString()));
  }

  @org.springframework.resilience.annotation.Retryable
  CompletableFuture<String> coreFuture(String order) throws Exception {
    return CompletableFuture.supplyAsync(() -> bank.pay(order, UUID.randomUUID().toString()));
  }

  @org.springframework.retry.annotation.Retryable
  Mono<String> publisher(String order) throws Exception {
    return Mono.fromCallable(() -> bank.pay(order, UUID.randomUUID().toString()));
  }
}
