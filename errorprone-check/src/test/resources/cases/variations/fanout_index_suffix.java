// The index names a different share and is not an attempt number.
package variations.fanout_index_suffix;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.util.List;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

record Share(String account, long cents) {}

class Splits {
  private final Bank bank;

  public Splits(Bank bank) {
    this.bank = bank;
  }

  public void pay(String orderId, List<Share> shares) throws IOException {
    for (int i = 0; i < shares.size(); i++) {
      Share share = shares.get(i);
      for (int attempt = 0; attempt < 3; attempt++) {
        try {
          bank.transfer(share.account(), share.cents(), "split-" + orderId + "-" + i);
          break;
        } catch (SocketTimeoutException e) {
          if (attempt == 2) {
            throw e;
          }
        }
      }
    }
  }
}
