// A private helper called from the retried POST makes a new PayPal-Request-Id for every attempt.
package applications.annotated_header_helper;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.UUID;
import java.util.function.Supplier;

@Retention(RetentionPolicy.RUNTIME)
@interface Retryable {
    Class<? extends Throwable>[] retryFor() default {};

    int maxAttempts() default 3;
}

class WalletRefunds {
    private static final String REQUEST_ID = "PayPal-Request-Id";
    private final HttpClient http;
    private final URI base;
    private final Supplier<String> bearer;

    public WalletRefunds(HttpClient http, URI base, Supplier<String> bearer) {
        this.http = http;
        this.base = base;
        this.bearer = bearer;
    }

    @Retryable(retryFor = IOException.class, maxAttempts = 4)
    public String giveBack(String captureId, String json) throws IOException, InterruptedException {
        HttpRequest request = signed("/captures/" + captureId + "/refund")
                .POST(HttpRequest.BodyPublishers.ofString(json))
                .build();
        return http.send(request, HttpResponse.BodyHandlers.ofString()).body();
    }

    private HttpRequest.Builder signed(String path) {
        return HttpRequest.newBuilder(base.resolve(path))
                .header("Authorization", "Bearer " + bearer.get())
                .header(REQUEST_ID, UUID.randomUUID().toString()); // finding: regenerated_on_retry
    }
}
