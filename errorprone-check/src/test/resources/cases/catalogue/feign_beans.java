// A Feign interceptor bean runs again under a retryer bean, or under the retry of a caller.
package catalogue.feign_beans;

import feign.RequestInterceptor;
import feign.Retryer;
import java.util.UUID;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.context.annotation.Bean;

@interface Retry {}

class Resending {
  @Bean
  RequestInterceptor keys() {
    return template -> template.header("Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
  }

  @Bean
  Retryer retryer() {
    return new Retryer.Default();
  }
}

class NeverResending {
  @Bean
  RequestInterceptor keys() {
    return template -> template.header("Idempotency-Key", UUID.randomUUID().toString());
  }

  @Bean
  Retryer retryer() {
    return Retryer.NEVER_RETRY;
  }
}

class Plain {
  @Bean
  RequestInterceptor keys() {
    return template -> template.header("Idempotency-Key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
  }
}

@FeignClient(name = "bank", configuration = Plain.class)
interface Bank {
  String pay(String order);
}

class Payments {
  Bank bank;

  @Retry
  void pay(String order) {
    bank.pay(order);
  }
}
