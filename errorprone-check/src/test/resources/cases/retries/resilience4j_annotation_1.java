// @Retry on the class re-runs a public method that makes the key through a private one.
package retries.resilience4j_annotation_1;

import io.github.resilience4j.retry.RetryConfig;
import io.github.resilience4j.retry.RetryRegistry;
import io.github.resilience4j.retry.annotation.Retry;
import io.github.resilience4j.spring6.fallback.FallbackDecorators;
import io.github.resilience4j.spring6.fallback.FallbackExecutor;
import io.github.resilience4j.spring6.retry.configure.ReactorRetryAspectExt;
import io.github.resilience4j.spring6.retry.configure.RetryAspect;
import io.github.resilience4j.spring6.retry.configure.RetryConfigurationProperties;
import io.github.resilience4j.spring6.spelresolver.DefaultSpelResolver;
import io.github.resilience4j.spring6.spelresolver.SpelResolver;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.EnableAspectJAutoProxy;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.DefaultParameterNameDiscoverer;
import org.springframework.expression.spel.standard.SpelExpressionParser;
import org.springframework.stereotype.Service;
import org.springframework.web.client.RestClient;

@Configuration
@EnableAspectJAutoProxy
class AppConfig {
  @Bean
  SpelResolver spelResolver(GenericApplicationContext context) {
    return new DefaultSpelResolver(
        new SpelExpressionParser(), new DefaultParameterNameDiscoverer(), context);
  }

  @Bean
  RetryAspect retryAspect(SpelResolver spel) {
    RetryRegistry registry =
        RetryRegistry.of(
            RetryConfig.custom().maxAttempts(3).waitDuration(Duration.ofMillis(2)).build());
    return new RetryAspect(
        new RetryConfigurationProperties(),
        registry,
        List.of(new ReactorRetryAspectExt()),
        new FallbackExecutor(spel, new FallbackDecorators(List.of())),
        spel,
        null);
  }
}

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
@Retry(name = "payments")
class CheckoutService {
  private final ChargeClient charges;

  public CheckoutService(ChargeClient charges) {
    this.charges = charges;
  }

  public String charge(String payload) {
    return charges.create(payload, options()); // finding: regenerated_on_retry
  }

  private RequestOptions options() {
    return RequestOptions.builder().setIdempotencyKey(UUID.randomUUID().toString()).build();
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
