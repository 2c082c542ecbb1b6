// The key is set on the HttpPost before execute, and the retry strategy resends it.
package retries.apache_interceptor_1;

import java.io.IOException;
import java.net.URI;
import java.util.UUID;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.DefaultHttpRequestRetryStrategy;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.core5.http.io.entity.StringEntity;
import org.apache.hc.core5.util.TimeValue;

class SettlementService {
  private final CloseableHttpClient http =
      HttpClients.custom()
          .setRetryStrategy(new DefaultHttpRequestRetryStrategy(2, TimeValue.ofMilliseconds(2)))
          .build();
  private final URI base;

  public SettlementService(URI base) {
    this.base = base;
  }

  public int charge(String payload) throws IOException {
    HttpPost post = new HttpPost(base.resolve("charges"));
    post.setHeader("Idempotency-Key", UUID.randomUUID().toString());
    post.setEntity(new StringEntity(payload));
    return http.execute(post, response -> response.getCode());
  }
}
