// The resilience @Retryable method makes the key in its body.
package retries.spring_core_annotation_2;

import java.util.UUID;
import org.springframework.context.annotation.Configuration;
import org.springframework.resilience.annotation.EnableResilientMethods;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.web.client.RestClient;

@Configuration
@EnableResilientMethods
class AppConfig {}

class ChargeClient {
  private final RestClient rest;

  public ChargeClient(RestClient rest) {
    this.rest = rest;
  }

  public String create(String body, RequestOptions options) {
    return rest.post()
        .uri("/charges")
        .header("Idempotency-Key", options.getIdempotencyKey())
        .body(body)
        .retrieve()
        .body(String.class);
  }
}

@Service
class PaymentSubmitter {
  private final ChargeClient charges;

  public PaymentSubmitter(ChargeClient charges) {
    this.charges = charges;
  }

  @Retryable(maxRetries = 2, delay = 2)
  public String charge(String payload) {
    return charges.create(
        payload, RequestOptions.builder().setIdempotencyKey(UUID.randomUUID().toString()).build()); // finding: regenerated_on_retry
  }
}

final class RequestOptions {
  private final String idempotencyKey;

  private RequestOptions(Builder builder) {
    this.idempotencyKey = builder.idempotencyKey;
  }

  public static Builder builder() {
    return new Builder();
  }

  public String getIdempotencyKey() {
    return idempotencyKey;
  }

  public static final class Builder {
    private String idempotencyKey;

    public Builder setIdempotencyKey(String value) {
      this.idempotencyKey = value;
      return this;
    }

    public RequestOptions build() {
      return new RequestOptions(this);
    }
  }
}
