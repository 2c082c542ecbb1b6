// An exec interceptor added last runs below the retry strategy.
package variations.apache_exec_last;

import java.io.IOException;
import java.net.URI;
import java.util.UUID;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.core5.http.io.entity.StringEntity;

class Clearing {
  private final CloseableHttpClient http = HttpClients.custom().addExecInterceptorLast("stamp", (request, scope, chain) -> {
    request.setHeader("Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
    return chain.proceed(request, scope);
  }).build();

  public int clear(URI endpoint, String json) throws IOException {
    HttpPost post = new HttpPost(endpoint);
    post.setEntity(new StringEntity(json));
    return http.execute(post, response -> response.getCode());
  }
}
