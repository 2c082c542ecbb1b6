// The workflow engine re-runs the activity on failure and the activity body draws the key.
package applications.activity_makes_key;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.Duration;
import java.util.UUID;

@Retention(RetentionPolicy.RUNTIME)
@interface ActivityInterface {}

@ActivityInterface
interface ClaimActivities {
    String disburse(String claimant, long cents) throws IOException;
}

class ClaimActivitiesImpl implements ClaimActivities {
    private final Rails rails;

    public ClaimActivitiesImpl(Rails rails) {
        this.rails = rails;
    }

    @Override
    public String disburse(String claimant, long cents) throws IOException {
        return rails.push(claimant, cents, UUID.randomUUID().toString()); // finding: regenerated_on_retry
    }
}

class ClaimWorkflow {
    private final ClaimActivities activities;

    public ClaimWorkflow(Engine engine) {
        this.activities = engine.newActivityStub(ClaimActivities.class, new RetryOptions(5, Duration.ofSeconds(2)));
    }

    public String settle(String claimant, long cents) throws IOException {
        return activities.disburse(claimant, cents);
    }
}

interface Engine {
    <T> T newActivityStub(Class<T> type, RetryOptions options);

    UUID randomUUID();
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}

record RetryOptions(int maximumAttempts, Duration interval) {}
