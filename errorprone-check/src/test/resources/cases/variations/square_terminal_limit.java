// A 32-character prefix and a UUID make 68, and a terminal checkout takes 64.
package variations.square_terminal_limit;

import com.squareup.square.SquareClient;
import com.squareup.square.terminal.types.CreateTerminalCheckoutRequest;
import com.squareup.square.types.TerminalCheckout;
import java.util.UUID;

class Counter {
  private static final String PREFIX = "front-counter-terminal-checkout-";
  private final SquareClient square;

  public Counter(SquareClient square) {
    this.square = square;
  }

  public void start(TerminalCheckout checkout) {
    square.terminal()
        .checkouts()
        .create(
            CreateTerminalCheckoutRequest.builder().idempotencyKey(PREFIX + UUID.randomUUID()).checkout(checkout).build()); // finding: too_long
  }
}
