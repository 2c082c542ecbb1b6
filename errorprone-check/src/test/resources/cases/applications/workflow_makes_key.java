// The workflow takes a replay-safe UUID from the engine once and passes it to the retried activity.
package applications.workflow_makes_key;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.Duration;
import java.util.UUID;

@Retention(RetentionPolicy.RUNTIME)
@interface ActivityInterface {}

interface Engine {
    <T> T newActivityStub(Class<T> type, RetryOptions options);

    UUID randomUUID();
}

@ActivityInterface
interface PensionActivities {
    String disburse(String member, long cents, String idempotencyKey) throws IOException;
}

class PensionActivitiesImpl implements PensionActivities {
    private final Rails rails;

    public PensionActivitiesImpl(Rails rails) {
        this.rails = rails;
    }

    @Override
    public String disburse(String member, long cents, String idempotencyKey) throws IOException {
        return rails.push(member, cents, idempotencyKey);
    }
}

class PensionWorkflow {
    private final Engine engine;
    private final PensionActivities activities;

    public PensionWorkflow(Engine engine) {
        this.engine = engine;
        this.activities = engine.newActivityStub(PensionActivities.class, new RetryOptions(5, Duration.ofSeconds(2)));
    }

    public String drawDown(String member, long cents) throws IOException {
        String idempotencyKey = engine.randomUUID().toString();
        return activities.disburse(member, cents, idempotencyKey);
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}

record RetryOptions(int maximumAttempts, Duration interval) {}
