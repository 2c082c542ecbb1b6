// The attempt number is appended to the trace header only, and the key is sent unchanged.
package retries.key_variable_2;

import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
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

class SubscriptionBilling {
  private final PayoutClient payouts;

  public SubscriptionBilling(PayoutClient payouts) {
    this.payouts = payouts;
  }

  public int payOut(String payload) throws IOException {
    String id = UUID.randomUUID().toString();
    int status = 503;
    for (int attempt = 1; attempt <= 3 && status == 503; attempt++) {
      Map<String, String> headers = new HashMap<>();
      headers.put("Idempotency-Key", id);
      headers.put("X-Trace-Id", id + "-" + attempt);
      status = payouts.send(payload, headers);
    }
    return status;
  }
}
