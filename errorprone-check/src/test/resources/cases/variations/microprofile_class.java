// @Retry on the class re-runs the business method that draws the key.
package variations.microprofile_class;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;

@ApplicationScoped
@Retry(maxRetries = 3)
class Allowances {
  @Inject
  Bank bank;

  public String pay(String account, long cents) throws IOException {
    UUID id = UUID.randomUUID(); // finding: regenerated_on_retry
    return bank.transfer(account, cents, id.toString());
  }
}

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}
