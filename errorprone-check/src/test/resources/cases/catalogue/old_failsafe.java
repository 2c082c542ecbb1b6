// Failsafe 2 has another package.
package catalogue.old_failsafe;

import java.util.UUID;
import net.jodah.failsafe.Failsafe;
import net.jodah.failsafe.RetryPolicy;

interface Bank {
  String pay(String order, String idempotencyKey);
}

class Payments {
  Bank bank;
  RetryPolicy<Object> policy;

  void get(String order) throws Exception {
    Failsafe.with(policy).get(() -> bank.pay(order, UUID.randomUUID().toString())); // finding: regenerated_on_retry
  }

  void run(String order) throws Exception {
    Failsafe.with(policy).run(() -> bank.pay(order, UUID.randomUUID().toString())); // finding: regenerated_on_retry
  }
}
