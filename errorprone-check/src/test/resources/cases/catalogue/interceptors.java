// Each way to register an interceptor with a client that is called under a retry.
package catalogue.interceptors;

import java.util.List;
import java.util.UUID;
import org.springframework.boot.restclient.RestTemplateBuilder;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestTemplate;

@interface Retry {}

class Fluent {
  private final RestClient rest = RestClient.builder()
    .requestInterceptor((request, body, execution) -> {
      request.getHeaders().set("Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
      return execution.execute(request, body);
    }).build();

  @Retry
  void pay(String order) {
    rest.post().uri("/pay").body(order).retrieve().toBodilessEntity();
  }
}

class Added {
  private final RestTemplate rest = new RestTemplateBuilder()
    .additionalInterceptors((request, body, execution) -> {
      request.getHeaders().set("Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
      return execution.execute(request, body);
    }).build();

  @Retry
  void pay(String order) {
    rest.postForObject("/pay", order, String.class);
  }
}

class Replaced {
  private final RestTemplate rest = new RestTemplateBuilder()
    .interceptors((request, body, execution) -> {
      request.getHeaders().set("Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
      return execution.execute(request, body);
    }).build();

  @Retry
  void pay(String order) {
    rest.postForObject("/pay", order, String.class);
  }
}

class Listed {
  private final RestTemplate rest = new RestTemplate();

  Listed() {
    rest.setInterceptors(List.of((request, body, execution) -> {
      request.getHeaders().set("Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
      return execution.execute(request, body);
    }));
  }

  @Retry
  void pay(String order) {
    rest.postForObject("/pay", order, String.class);
  }
}
