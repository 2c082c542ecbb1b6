// The AtomicLong is incremented once before the loop and only formatted inside it.
package retries.key_source_5;

import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.core5.http.io.entity.StringEntity;

class PayoutClient {
  private final CloseableHttpClient http = HttpClients.custom().disableAutomaticRetries().build();
  private final URI base;

  public PayoutClient(URI base) {
    this.base = base;
  }

  public int send(String body, Map<String, String> headers) throws IOException {
    HttpPost post = new HttpPost(base.resolve("payouts"));
    headers.forEach(post::setHeader);
    post.setEntity(new StringEntity(body));
    return http.execute(post, response -> response.getCode());
  }
}

class SettlementService {
  private final AtomicLong sequence = new AtomicLong();
  private final PayoutClient payouts;

  public SettlementService(PayoutClient payouts) {
    this.payouts = payouts;
  }

  public int payOut(String payload) throws IOException {
    long number = sequence.incrementAndGet(); // finding: weak_source
    int status = 0;
    for (int attempt = 0; attempt < 3; attempt++) {
      status = payouts.send(payload, Map.of("Idempotency-Key", "payout-" + number));
      if (status < 500) {
        break;
      }
    }
    return status;
  }
}
