// The compensating transfer to another account reuses the key of the transfer that succeeded.
package variations.saga_compensation_same_key;

import java.io.IOException;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class OrderSaga {
  private final Bank bank;
  private final Shipping shipping;

  public OrderSaga(Bank bank, Shipping shipping) {
    this.bank = bank;
    this.shipping = shipping;
  }

  public void run(String orderId, String merchant, String shopper, long cents) throws IOException {
    String key = "saga-" + orderId;
    bank.transfer(merchant, cents, key);
    try {
      shipping.book(orderId);
    } catch (IllegalStateException e) {
      bank.transfer(shopper, cents, key); // finding: key_reused
    }
  }
}

interface Shipping {
  void book(String orderId);
}
