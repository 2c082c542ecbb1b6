// The loop repeats on a Timeout result with the key drawn before it.
package variations.sealed_result_same_key;

import java.time.Duration;
import java.util.UUID;

class Broadband {
  private final Processor processor;

  public Broadband(Processor processor) {
    this.processor = processor;
  }

  public Outcome collect(String mandate, long cents) {
    var key = UUID.randomUUID();
    Outcome outcome;
    int left = 3;
    do {
      outcome = processor.debit(mandate, cents, key.toString());
    } while (outcome instanceof Outcome.Timeout && --left > 0);
    return outcome;
  }
}

sealed interface Outcome {
  record Paid(String id) implements Outcome {}

  record Timeout(Duration after) implements Outcome {}
}

interface Processor {
  Outcome debit(String mandate, long cents, String idempotencyKey);
}
