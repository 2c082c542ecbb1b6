// What each operator runs again, runs once, or runs for each item.
package catalogue.publishers;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.decorators.Decorators;
import io.github.resilience4j.retry.Retry;
import io.reactivex.rxjava3.core.Observable;
import io.reactivex.rxjava3.core.Single;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

interface Bank {
  String pay(String order, String idempotencyKey);
}

class Payments {
  Bank bank;
  Retry retry;
  CircuitBreaker breaker;

  Mono<String> cached(String order) throws Exception {
    return Mono.fromCallable(() -> UUID.randomUUID().toString()).cache()
        .map(key -> bank.pay(order, key)).retry(2);
  }

  Single<String> rxCached(String order) throws Exception {
    return Single.fromCallable(() -> UUID.randomUUID().toString()).cache()
        .map(key -> bank.pay(order, key)).retry(2);
  }

  Uni<String> memoized(String order) throws Exception {
    return Uni.createFrom().item(() -> UUID.randomUUID().toString()).memoize().indefinitely()
        .map(key -> bank.pay(order, key)).onFailure().retry().atMost(2);
  }

  Mono<String> transformed(String order) throws Exception {
    return Mono.just(order).transform(orders -> {
      String key = UUID.randomUUID().toString();
      return orders.map(one -> bank.pay(one, key));
    }).retry(2);
  }

  Mono<String> converted(String order) throws Exception {
    return Mono.just(order).as(orders -> {
      String key = UUID.randomUUID().toString();
      return orders.map(one -> bank.pay(one, key));
    }).retry(2);
  }

  Single<String> composed(String order) throws Exception {
    return Single.just(order).compose(orders -> {
      String key = UUID.randomUUID().toString();
      return orders.map(one -> bank.pay(one, key));
    }).retry(2);
  }

  Object iterable(List<String> orders) throws Exception {
    String key = UUID.randomUUID().toString(); // finding: key_reused
    return Flux.fromIterable(orders).map(order -> bank.pay("order " + order, key));
  }

  Object stream(java.util.stream.Stream<String> orders) throws Exception {
    String key = UUID.randomUUID().toString(); // finding: key_reused
    return Flux.fromStream(orders).map(order -> bank.pay("order " + order, key));
  }

  Object range(List<String> orders) throws Exception {
    String key = UUID.randomUUID().toString(); // finding: key_reused
    return Flux.range(0, orders.size()).map(order -> bank.pay("order " + order, key));
  }

  Object flattened(List<String> orders) throws Exception {
    String key = UUID.randomUUID().toString(); // finding: key_reused
    return Mono.just(orders).flatMapIterable(all -> all).map(order -> bank.pay("order " + order, key));
  }

  Object rxIterable(List<String> orders) throws Exception {
    String key = UUID.randomUUID().toString(); // finding: key_reused
    return Observable.fromIterable(orders).map(order -> bank.pay("order " + order, key));
  }

  Object multi(List<String> orders) throws Exception {
    String key = UUID.randomUUID().toString(); // finding: key_reused
    return Multi.createFrom().iterable(orders).map(order -> bank.pay("order " + order, key));
  }

  Object givenFlux(Flux<String> orders) {
    String key = UUID.randomUUID().toString(); // finding: key_reused
    return orders.map(order -> bank.pay(order, key));
  }

  Object givenObservable(Observable<String> orders) {
    String key = UUID.randomUUID().toString(); // finding: key_reused
    return orders.map(order -> bank.pay(order, key));
  }

  Object givenFlowable(io.reactivex.rxjava3.core.Flowable<String> orders) {
    String key = UUID.randomUUID().toString(); // finding: key_reused
    return orders.map(order -> bank.pay(order, key));
  }

  Object givenMulti(Multi<String> orders) {
    String key = UUID.randomUUID().toString(); // finding: key_reused
    return orders.map(order -> bank.pay(order, key));
  }

  Object resumed(String order) throws Exception {
    return Mono.fromCallable(() -> bank.pay(order, UUID.randomUUID().toString()))
        .onErrorResume(failure -> Mono.just(bank.pay(order, UUID.randomUUID().toString()))); // finding: regenerated_on_retry
  }

  Object rxResumed(String order) throws Exception {
    return Single.fromCallable(() -> bank.pay(order, UUID.randomUUID().toString()))
        .onErrorResumeNext(failure -> Single.just(bank.pay(order, UUID.randomUUID().toString()))); // finding: regenerated_on_retry
  }

  Object recovered(String order) throws Exception {
    return Uni.createFrom().item(() -> bank.pay(order, UUID.randomUUID().toString()))
        .onFailure().recoverWithItem(failure -> bank.pay(order, UUID.randomUUID().toString())); // finding: regenerated_on_retry
  }

  void blocked(String order) throws Exception {
    for (int attempt = 0; attempt < 3; attempt++) {
      var work = Mono.fromCallable(() -> bank.pay(order, UUID.randomUUID().toString())); // finding: regenerated_on_retry
      try {
        String receipt = work.block();
        return;
      } catch (Exception e) {
        Thread.sleep(10);
      }
    }
  }

  void rxBlocked(String order) throws Exception {
    for (int attempt = 0; attempt < 3; attempt++) {
      var work = Single.fromCallable(() -> bank.pay(order, UUID.randomUUID().toString())); // finding: regenerated_on_retry
      try {
        String receipt = work.blockingGet();
        return;
      } catch (Exception e) {
        Thread.sleep(10);
      }
    }
  }

  void awaited(String order) throws Exception {
    for (int attempt = 0; attempt < 3; attempt++) {
      var work = Uni.createFrom().item(() -> bank.pay(order, UUID.randomUUID().toString())); // finding: regenerated_on_retry
      try {
        String receipt = work.await().indefinitely();
        return;
      } catch (Exception e) {
        Thread.sleep(10);
      }
    }
  }

  void supplied(String order) throws Exception {
    for (int attempt = 0; attempt < 3; attempt++) {
      var work = Decorators.ofSupplier(() -> bank.pay(order, UUID.randomUUID().toString())); // finding: regenerated_on_retry
      try {
        String receipt = work.get();
        return;
      } catch (Exception e) {
        Thread.sleep(10);
      }
    }
  }

  void called(String order) throws Exception {
    for (int attempt = 0; attempt < 3; attempt++) {
      var work = Decorators.ofCallable(() -> bank.pay(order, UUID.randomUUID().toString())); // finding: regenerated_on_retry
      try {
        String receipt = work.call();
        return;
      } catch (Exception e) {
        Thread.sleep(10);
      }
    }
  }

  void decorated(String order) throws Exception {
    Supplier<String> work = Decorators.ofSupplier(() -> bank.pay(order, UUID.randomUUID().toString())).decorate(); // finding: regenerated_on_retry
    retry.executeSupplier(work);
  }

  void guarded(String order) throws Exception {
    retry.executeSupplier(
        CircuitBreaker.decorateSupplier(breaker, () -> bank.pay(order, UUID.randomUUID().toString()))); // finding: regenerated_on_retry
  }
}
