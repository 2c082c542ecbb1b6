// The outer loop is a batch, but the key comes from a random supplier called inside the inner retry
// loop.
package applications.batch_key_in_inner_loop;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;

class Payroll {
    private final Supplier<String> keys = () -> UUID.randomUUID().toString();
    private final Rails rails;

    public Payroll(Rails rails) {
        this.rails = rails;
    }

    public List<String> run(Map<String, Long> wages) {
        List<String> problems = new ArrayList<>();
        for (Map.Entry<String, Long> wage : wages.entrySet()) {
            for (int i = 0; i < 3; i++) {
                try {
                    rails.push(wage.getKey(), wage.getValue(), keys.get()); // finding: regenerated_on_retry
                    break;
                } catch (IOException e) {
                    problems.add(wage.getKey() + ": " + e.getMessage());
                }
            }
        }
        return problems;
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}
