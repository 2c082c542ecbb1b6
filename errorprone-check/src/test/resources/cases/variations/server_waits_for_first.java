// The server polls its store with a received key and sends nothing.
package variations.server_waits_for_first;

import java.util.Optional;
import java.util.UUID;

class Replays {
  private final Store store;

  public Replays(Store store) {
    this.store = store;
  }

  public Optional<String> await(String idempotencyKey) throws InterruptedException {
    for (int attempt = 0; attempt < 20; attempt++) {
      Optional<String> answer = store.answerFor(idempotencyKey);
      if (answer.isPresent() || store.lock(idempotencyKey, UUID.randomUUID().toString())) {
        return answer;
      }
      Thread.sleep(50);
    }
    throw new IllegalStateException("still in progress");
  }
}

interface Store {
  Optional<String> answerFor(String idempotencyKey);
  boolean lock(String idempotencyKey, String owner);
}
