// The default strategy resends a POST after a 503 from the original request, so the guard does not
// help.
package variations.apache_default_strategy_guard;

import java.io.IOException;
import java.net.URI;
import java.util.UUID;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.core5.http.io.entity.StringEntity;

class Ledger {
  private final CloseableHttpClient http = HttpClients.custom().addRequestInterceptorFirst((request, entity, context) -> {
    if (!request.containsHeader("Idempotency-Key")) {
      request.addHeader("Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
    }
  }).build();

  public int book(URI endpoint, String json) throws IOException {
    HttpPost post = new HttpPost(endpoint);
    post.setEntity(new StringEntity(json));
    return http.execute(post, response -> response.getCode());
  }
}
