// The header name stands in lists of names, and its neighbour is not a value.
package variations.cors_header_lists;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.cors.CorsConfiguration;

@Configuration
class Cors {
  private static final Set<String> FORWARDED = Set.of("Idempotency-Key", "X-Request-Id");

  @Bean
  public CorsConfiguration cors() {
    CorsConfiguration cors = new CorsConfiguration();
    cors.setAllowedHeaders(List.of("Authorization", "Idempotency-Key", "Content-Type"));
    cors.addExposedHeader("Idempotency-Key");
    cors.setExposedHeaders(Stream.of("Idempotency-Key", "Retry-After").toList());
    return cors;
  }

  public static boolean forwards(String header) {
    return FORWARDED.contains(header);
  }
}
