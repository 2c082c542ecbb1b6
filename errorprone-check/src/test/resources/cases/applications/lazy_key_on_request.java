// The random call is reached from inside the retry, but its result is kept on the per-operation
// object after the first attempt.
package applications.lazy_key_on_request;

import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;

class Envelope {
    private final String body;
    private String token;

    public Envelope(String body) {
        this.body = body;
    }

    public String body() {
        return body;
    }

    public Map<String, String> headers() {
        if (token == null) {
            token = UUID.randomUUID().toString();
        }
        return Map.of("Idempotency-Key", token);
    }
}

class MandateSender {
    private final RetryTemplate template = new RetryTemplate(4);
    private final Wire wire;

    public MandateSender(Wire wire) {
        this.wire = wire;
    }

    public String register(String json) throws Exception {
        Envelope envelope = new Envelope(json);
        return template.execute(() -> wire.post(envelope.headers(), envelope.body()));
    }
}

class RetryTemplate {
    private final int limit;

    public RetryTemplate(int limit) {
        this.limit = limit;
    }

    public <T> T execute(Callable<T> work) throws Exception {
        for (int attempt = 1; ; attempt++) {
            try {
                return work.call();
            } catch (IOException e) {
                if (attempt >= limit) {
                    throw e;
                }
            }
        }
    }
}

interface Wire {
    String post(Map<String, String> headers, String body) throws IOException;
}
