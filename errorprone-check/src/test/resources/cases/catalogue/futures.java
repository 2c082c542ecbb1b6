// A future fails where it is awaited or handled, and not where it is started.
package catalogue.futures;

import java.util.UUID;
import java.util.concurrent.*;
import retrofit2.Call;

interface Bank {
  String pay(String order, String idempotencyKey);
}

interface Remote {
  Call<String> pay(String order, String idempotencyKey);

  CompletionStage<String> payLater(String order, String idempotencyKey);
}

class Payments {
  Bank bank;
  Remote remote;
  ScheduledExecutorService executor;

  void submitted(String order) throws Exception {
    for (int attempt = 0; attempt < 3; attempt++) {
      Future<String> work = executor.submit(() -> bank.pay(order, UUID.randomUUID().toString())); // finding: regenerated_on_retry
      try {
        String receipt = work.get();
        return;
      } catch (Exception e) {
        Thread.sleep(10);
      }
    }
  }

  void scheduled(String order) throws Exception {
    for (int attempt = 0; attempt < 3; attempt++) {
      Future<String> work = executor.schedule(() -> bank.pay(order, UUID.randomUUID().toString()), 1, TimeUnit.SECONDS); // finding: regenerated_on_retry
      try {
        String receipt = work.get();
        return;
      } catch (Exception e) {
        Thread.sleep(10);
      }
    }
  }

  void joined(String order) throws Exception {
    for (int attempt = 0; attempt < 3; attempt++) {
      CompletableFuture<String> work = CompletableFuture.supplyAsync(() -> bank.pay(order, UUID.randomUUID().toString())); // finding: regenerated_on_retry
      try {
        String receipt = work.join();
        return;
      } catch (Exception e) {
        Thread.sleep(10);
      }
    }
  }

  void executed(String order) throws Exception {
    for (int attempt = 0; attempt < 3; attempt++) {
      Call<String> work = remote.pay(order, UUID.randomUUID().toString()); // finding: regenerated_on_retry
      try {
        Object response = work.execute();
        return;
      } catch (Exception e) {
        Thread.sleep(10);
      }
    }
  }

  void handedOff(String order) throws Exception {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        executor.execute(() -> bank.pay(order, UUID.randomUUID().toString()));
        return;
      } catch (RejectedExecutionException e) {
        Thread.sleep(10);
      }
    }
  }

  void completed(String order) throws Exception {
    remote.payLater(order, UUID.randomUUID().toString()).whenComplete((receipt, failure) -> { // finding: regenerated_on_retry
      if (failure != null) {
        try {
          completed(order);
        } catch (Exception e) {
          throw new IllegalStateException(e);
        }
      }
    });
  }
}
