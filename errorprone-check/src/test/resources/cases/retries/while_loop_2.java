// The flag-controlled while loop reuses request options built before it.
package retries.while_loop_2;

import java.util.UUID;
import org.springframework.web.client.HttpServerErrorException;
import org.springframework.web.client.RestClient;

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

class ChargeProcessor {
  private final ChargeClient charges;

  public ChargeProcessor(ChargeClient charges) {
    this.charges = charges;
  }

  public String charge(String payload) {
    RequestOptions options =
        RequestOptions.builder().setIdempotencyKey(UUID.randomUUID().toString()).build();
    String receipt = null;
    boolean done = false;
    int tries = 0;
    while (!done && tries++ < 3) {
      try {
        receipt = charges.create(payload, options);
        done = true;
      } catch (HttpServerErrorException e) {
        receipt = e.getStatusText();
      }
    }
    return receipt;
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
