// The body factory puts in a random key on every attempt, but it is overwritten with a stable one
// before sending.
package applications.default_key_overwritten;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

class HoldExtender {
    private final JsonPoster poster;

    public HoldExtender(JsonPoster poster) {
        this.poster = poster;
    }

    @Retryable(retryFor = IOException.class)
    public String extend(String extensionId, int minutes) throws IOException {
        Map<String, Object> body = skeleton(minutes);
        body.put("idempotency_key", "extend:" + extensionId);
        return poster.post("/holds/extend", body);
    }

    static Map<String, Object> skeleton(int minutes) {
        Map<String, Object> body = new HashMap<>();
        body.put("idempotency_key", UUID.randomUUID().toString());
        body.put("minutes", minutes);
        return body;
    }
}

interface JsonPoster {
    String post(String path, Map<String, Object> body) throws IOException;
}

@Retention(RetentionPolicy.RUNTIME)
@interface Retryable {
    Class<? extends Throwable>[] retryFor() default {};

    int maxAttempts() default 3;
}
