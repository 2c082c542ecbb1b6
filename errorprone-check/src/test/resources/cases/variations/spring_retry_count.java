// RetryContext.getRetryCount is part of the key.
package variations.spring_retry_count;

import java.io.IOException;
import org.springframework.retry.support.RetryTemplate;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Premiums {
  private final RetryTemplate template;
  private final Bank bank;

  public Premiums(RetryTemplate template, Bank bank) {
    this.template = template;
    this.bank = bank;
  }

  public String collect(String premiumId, String account, long cents) throws IOException {
    return template.execute(context -> {
      String key = String.format("premium-%s-%d", premiumId, context.getRetryCount()); // finding: regenerated_on_retry
      return bank.transfer(account, cents, key);
    });
  }
}
