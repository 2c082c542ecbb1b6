// The loop repeats while the result object says the failure was transient, with a new key each
// time.
package variations.result_object_retryable;

import java.util.UUID;

interface Processor {
  Result debit(String mandate, long cents, String idempotencyKey);
}

record Result(boolean succeeded, boolean timedOut, String reference) {}

class Utilities {
  private final Processor processor;

  public Utilities(Processor processor) {
    this.processor = processor;
  }

  public Result collect(String mandate, long cents) {
    Result result = once(mandate, cents);
    int extra = 2;
    while (result.timedOut() && extra-- > 0) {
      result = once(mandate, cents);
    }
    return result;
  }

  private Result once(String mandate, long cents) {
    return processor.debit(mandate, cents, UUID.randomUUID().toString()); // finding: regenerated_on_retry
  }
}
