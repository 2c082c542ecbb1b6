// The key is new for each payee and the same for all attempts for that payee.
package applications.batch_key_in_outer_loop;

import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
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

class Stipends {
    private final RetryTemplate template = new RetryTemplate(3);
    private final Rails rails;

    public Stipends(Rails rails) {
        this.rails = rails;
    }

    public void run(Map<String, Long> stipends) throws Exception {
        for (Map.Entry<String, Long> stipend : stipends.entrySet()) {
            String key = UUID.randomUUID().toString();
            template.execute(() -> rails.push(stipend.getKey(), stipend.getValue(), key));
        }
    }
}
