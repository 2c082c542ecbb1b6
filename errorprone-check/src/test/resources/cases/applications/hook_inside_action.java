// The hook only adds a key when none is present, but the request is rebuilt from scratch inside the
// retried action, so none ever is.
package applications.hook_inside_action;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.UUID;
import java.util.concurrent.Callable;

class DefaultHook implements OutgoingHook {
    @Override
    public HttpRequest outgoing(HttpRequest request) {
        if (request.headers().firstValue("idempotency-key").isPresent()) {
            return request;
        }
        return HttpRequest.newBuilder(request, (name, value) -> true)
                .header("idempotency-key", UUID.randomUUID().toString()) // finding: regenerated_on_retry
                .build();
    }
}

class OpenInvoiceCall {
    private final HttpClient http;
    private final URI endpoint;
    private final OutgoingHook hook = new DefaultHook();

    public OpenInvoiceCall(HttpClient http, URI endpoint) {
        this.http = http;
        this.endpoint = endpoint;
    }

    public HttpResponse<String> call(String json) throws Exception {
        return new RetryPlan(3).run(() -> http.send(assemble(json), HttpResponse.BodyHandlers.ofString()));
    }

    private HttpRequest assemble(String json) {
        return hook.outgoing(HttpRequest.newBuilder(endpoint).POST(HttpRequest.BodyPublishers.ofString(json)).build());
    }
}

interface OutgoingHook {
    HttpRequest outgoing(HttpRequest request);
}

record RetryPlan(int limit) {
    public HttpResponse<String> run(Callable<HttpResponse<String>> action) throws Exception {
        HttpResponse<String> response = action.call();
        for (int n = 1; n < limit && response.statusCode() / 100 == 5; n++) {
            Thread.sleep(400L * n);
            response = action.call();
        }
        return response;
    }
}
