// The key is kept after a timeout and replaced only after a definite decline.
package variations.decline_rotates_key;

import java.util.UUID;

class Instalments {
  private final Processor processor;

  public Instalments(Processor processor) {
    this.processor = processor;
  }

  public boolean collect(String mandate, long cents) throws InterruptedException {
    String key = UUID.randomUUID().toString();
    for (int attempt = 0; attempt < 4; attempt++) {
      Status status = processor.debit(mandate, cents, key);
      if (status == Status.PAID) {
        return true;
      }
      if (status == Status.DECLINED) {
        key = UUID.randomUUID().toString();
      }
      Thread.sleep(60_000);
    }
    return false;
  }
}

interface Processor {
  Status debit(String mandate, long cents, String idempotencyKey);
}

enum Status {
  PAID, DECLINED, TIMED_OUT
}
