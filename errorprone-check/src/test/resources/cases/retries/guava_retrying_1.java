// The header map and its key are built before Retryer.call.
package retries.guava_retrying_1;

import com.github.rholder.retry.RetryException;
import com.github.rholder.retry.Retryer;
import com.github.rholder.retry.RetryerBuilder;
import com.github.rholder.retry.StopStrategies;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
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
  private final Retryer<Integer> retryer =
      RetryerBuilder.<Integer>newBuilder()
          .retryIfResult(status -> status >= 500)
          .withStopStrategy(StopStrategies.stopAfterAttempt(3))
          .build();
  private final PayoutClient payouts;

  public SettlementService(PayoutClient payouts) {
    this.payouts = payouts;
  }

  public int payOut(String payload) throws ExecutionException, RetryException {
    Map<String, String> headers = Map.of("Idempotency-Key", UUID.randomUUID().toString());
    return retryer.call(() -> payouts.send(payload, headers));
  }
}
