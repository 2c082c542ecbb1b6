// The interceptor keeps its key in the HttpContext, which lasts across attempts.
package variations.apache_context_attribute;

import java.io.IOException;
import java.net.URI;
import java.util.UUID;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.DefaultHttpRequestRetryStrategy;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.core5.http.io.entity.StringEntity;
import org.apache.hc.core5.util.TimeValue;

class Journal {
  private final CloseableHttpClient http = HttpClients.custom().setRetryStrategy(new DefaultHttpRequestRetryStrategy(3, TimeValue.ofSeconds(1))).addRequestInterceptorLast((request, entity, context) -> {
    String key = (String) context.getAttribute("journal.key");
    if (key == null) {
      key = UUID.randomUUID().toString();
      context.setAttribute("journal.key", key);
    }
    request.setHeader("Idempotency-Key", key);
  }).build();

  public int book(URI endpoint, String json) throws IOException {
    HttpPost post = new HttpPost(endpoint);
    post.setEntity(new StringEntity(json));
    return http.execute(post, response -> response.getCode());
  }
}
