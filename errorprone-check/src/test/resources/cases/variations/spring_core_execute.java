// The anonymous Retryable draws the key in execute(), which is re-run.
package variations.spring_core_execute;

import java.io.IOException;
import java.util.UUID;
import org.springframework.core.retry.RetryException;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.core.retry.Retryable;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Tolls {
  private final RetryTemplate template;
  private final Bank bank;

  public Tolls(RetryTemplate template, Bank bank) {
    this.template = template;
    this.bank = bank;
  }

  public String pay(String operator, long cents) throws RetryException {
    return template.execute(new Retryable<String>() {
      @Override
      public String execute() throws IOException {
        String key = UUID.randomUUID().toString(); // finding: regenerated_on_retry
        return bank.transfer(operator, cents, key);
      }
    });
  }
}
