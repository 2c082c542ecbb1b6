// The annotated method is re-run as a whole and puts a new UUID in the idempotency_key body field
// each time.
package applications.annotated_body_field;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

interface JsonPoster {
    String post(String path, Map<String, Object> body) throws IOException;
}

@Retention(RetentionPolicy.RUNTIME)
@interface Retry {
    String name();
}

class ReversalService {
    private final JsonPoster poster;

    public ReversalService(JsonPoster poster) {
        this.poster = poster;
    }

    @Retry(name = "reversals")
    public String reverse(String transferId, long cents) {
        Map<String, Object> form = new HashMap<>();
        form.put("transfer", transferId);
        form.put("cents", cents);
        form.put("idempotency_key", UUID.randomUUID().toString()); // finding: regenerated_on_retry
        try {
            return poster.post("/reversals", form);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
