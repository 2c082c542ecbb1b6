// The key reaches a record component by position inside the retry loop; nothing at the call site is
// named like a key.
package applications.positional_record;

import java.util.UUID;

class KioskSales {
    private final Terminal terminal;

    public KioskSales(Terminal terminal) {
        this.terminal = terminal;
    }

    public Terminal.Outcome sell(String nonce, long cents) throws InterruptedException {
        Terminal.Outcome outcome = Terminal.Outcome.TIMED_OUT;
        for (long pause : new long[] {0, 500, 2000}) {
            Thread.sleep(pause);
            outcome = terminal.process(new Sale(nonce, UUID.randomUUID().toString(), cents)); // finding: regenerated_on_retry
            if (outcome != Terminal.Outcome.TIMED_OUT) {
                break;
            }
        }
        return outcome;
    }
}

record Sale(String source, String idempotencyKey, long cents) {}

interface Terminal {
    enum Outcome { APPROVED, DECLINED, TIMED_OUT }

    Outcome process(Sale sale);
}
