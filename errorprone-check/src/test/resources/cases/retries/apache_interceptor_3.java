// The request interceptor runs inside the retry strategy and sets a new key on each attempt.
package retries.apache_interceptor_3;

import java.io.IOException;
import java.net.URI;
import java.util.UUID;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.DefaultHttpRequestRetryStrategy;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.core5.http.io.entity.StringEntity;
import org.apache.hc.core5.util.TimeValue;

class PaymentService {
  private final CloseableHttpClient http =
      HttpClients.custom()
          .setRetryStrategy(new DefaultHttpRequestRetryStrategy(2, TimeValue.ofMilliseconds(2)))
          .addRequestInterceptorLast(
              (request, entity, context) ->
                  request.setHeader("Idempotency-Key", UUID.randomUUID().toString())) // finding: regenerated_on_retry
          .build();
  private final URI base;

  public PaymentService(URI base) {
    this.base = base;
  }

  public int charge(String payload) throws IOException {
    HttpPost post = new HttpPost(base.resolve("charges"));
    post.setEntity(new StringEntity(payload));
    return http.execute(post, response -> response.getCode());
  }
}
