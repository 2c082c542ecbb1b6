// The only caller supplies a key, so the random fallback in the retried method is never taken.
package variations.twin_fallback_with_caller_key;

import io.github.resilience4j.retry.annotation.Retry;
import java.io.IOException;
import java.util.UUID;
import org.springframework.stereotype.Service;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

@Service
class Complaints {
  private final Credits credits;

  public Complaints(Credits credits) {
    this.credits = credits;
  }

  public String resolve(String account) throws IOException {
    return credits.issue(new Credit(account, 1000, UUID.randomUUID().toString()));
  }
}

record Credit(String account, long cents, String idempotencyKey) {}

@Service
class Credits {
  private final Bank bank;

  public Credits(Bank bank) {
    this.bank = bank;
  }

  @Retry(name = "bank")
  public String issue(Credit credit) throws IOException {
    String key = credit.idempotencyKey() == null ? UUID.randomUUID()
        .toString() : credit.idempotencyKey();
    return bank.transfer(credit.account(), credit.cents(), key);
  }
}
