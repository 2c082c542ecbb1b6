// The caller makes the key and passes it to the @Retry method of another bean.
package retries.resilience4j_annotation_2;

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
import org.springframework.stereotype.Component;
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

@Component
class Gateway {
  private final RestClient rest;

  public Gateway(RestClient rest) {
    this.rest = rest;
  }

  @Retry(name = "payments")
  public String send(String payload, String key) {
    return rest.post()
        .uri("/charges")
        .header("Idempotency-Key", key)
        .body(payload)
        .retrieve()
        .body(String.class);
  }
}

@Service
class SettlementService {
  private final Gateway gateway;

  public SettlementService(Gateway gateway) {
    this.gateway = gateway;
  }

  public String charge(String payload) {
    return gateway.send(payload, UUID.randomUUID().toString());
  }
}
