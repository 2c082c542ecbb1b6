// The key is drawn once when the long-lived client is built and is then sent with every payment.
package applications.client_default_header;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

class ApiClient {
    private final Map<String, String> defaults = new LinkedHashMap<>();
    private final HttpClient http;
    private final URI base;

    public ApiClient(HttpClient http, URI base) {
        this.http = http;
        this.base = base;
    }

    public ApiClient defaultHeader(String name, String value) {
        defaults.put(name, value);
        return this;
    }

    public String post(String path, String json) throws IOException, InterruptedException {
        HttpRequest.Builder builder = HttpRequest.newBuilder(base.resolve(path)).POST(HttpRequest.BodyPublishers.ofString(json));
        defaults.forEach(builder::header);
        return http.send(builder.build(), HttpResponse.BodyHandlers.ofString()).body();
    }
}

@Retention(RetentionPolicy.RUNTIME)
@interface Bean {}

class ClientWiring {
    @Bean
    public ApiClient acquirerClient(HttpClient http, URI base) {
        return new ApiClient(http, base)
                .defaultHeader("Accept", "application/json")
                .defaultHeader("Idempotency-Key", UUID.randomUUID().toString()); // finding: key_reused
    }
}
