// With its retries switched off, the client runs the interceptor once.
package catalogue.apache_without_retries;

import java.util.UUID;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;

class Clients {
  CloseableHttpClient client() {
    return HttpClients.custom()
        .disableAutomaticRetries()
        .addRequestInterceptorLast((request, entity, context) ->
            request.setHeader("Idempotency-Key", UUID.randomUUID().toString()))
        .build();
  }
}
