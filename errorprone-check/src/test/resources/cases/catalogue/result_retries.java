// These retries also repeat a function that returns false.
package catalogue.result_retries;

import com.github.rholder.retry.RetryerBuilder;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.util.UUID;

interface Bank {
  String pay(String order, String idempotencyKey);
}

class Guava {
  Bank bank;

  void pay(String order) throws Exception {
    RetryerBuilder.<Boolean>newBuilder().retryIfResult(paid -> !paid).build()
        .call(() -> tryToPay(order));
  }

  boolean tryToPay(String order) {
    try {
      bank.pay(order, UUID.randomUUID().toString()); // finding: regenerated_on_retry
      return true;
    } catch (RuntimeException e) {
      return false;
    }
  }
}

class Safe {
  Bank bank;

  void pay(String order) throws Exception {
    Failsafe.with(RetryPolicy.<Boolean>builder().handleResult(false).build())
        .get(() -> tryToPay(order));
  }

  boolean tryToPay(String order) {
    try {
      bank.pay(order, UUID.randomUUID().toString()); // finding: regenerated_on_retry
      return true;
    } catch (RuntimeException e) {
      return false;
    }
  }
}

class Resilient {
  Bank bank;

  void pay(String order) throws Exception {
    Retry.of("pay", RetryConfig.<Boolean>custom().retryOnResult(paid -> !paid).build())
        .executeSupplier(() -> tryToPay(order));
  }

  boolean tryToPay(String order) {
    try {
      bank.pay(order, UUID.randomUUID().toString()); // finding: regenerated_on_retry
      return true;
    } catch (RuntimeException e) {
      return false;
    }
  }
}
