// A static supplier that is memoized draws one key for good.
package catalogue.memoized;

import com.google.common.base.Suppliers;
import java.util.UUID;
import java.util.function.Supplier;

interface Bank {
  String pay(String order, String idempotencyKey);
}

class Payments {
  private static final Supplier<String> KEY = Suppliers.memoize(() -> UUID.randomUUID().toString());
  Bank bank;

  void pay(String order) {
    bank.pay(order, KEY.get()); // finding: key_reused
  }
}
