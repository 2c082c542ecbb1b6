// The only RestTemplate bean has the interceptor, so the injected one has it.
package injection;

import java.util.UUID;
import org.springframework.context.annotation.Bean;
import org.springframework.web.client.RestTemplate;

@interface Retry {}

class Clients {
  @Bean
  RestTemplate rest() {
    RestTemplate rest = new RestTemplate();
    rest.getInterceptors().add((request, body, execution) -> {
      request.getHeaders().set("Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
      return execution.execute(request, body);
    });
    return rest;
  }
}

class Payments {
  RestTemplate rest;

  @Retry
  void pay(String order) {
    rest.postForObject("/pay", order, String.class);
  }
}
