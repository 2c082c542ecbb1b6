// The workflow makes the key with Workflow.randomUUID() and passes it as an activity argument.
package retries.temporal_3;

import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

class BillingClient {
  private final OkHttpClient http = new OkHttpClient();
  private final URI base;

  public BillingClient(URI base) {
    this.base = base;
  }

  public String charge(String idempotencyKey, String body) {
    Request request =
        new Request.Builder()
            .url(base.resolve("charges").toString())
            .addHeader("Idempotency-Key", idempotencyKey)
            .post(RequestBody.create(body, null))
            .build();
    try (Response response = http.newCall(request).execute()) {
      if (!response.isSuccessful()) {
        throw new IOException("billing answered " + response.code());
      }
      return response.body().string();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

@ActivityInterface
interface PaymentActivities {
  String charge(String payload, String key);
}

class PaymentActivitiesImpl implements PaymentActivities {
  private final BillingClient billing;

  public PaymentActivitiesImpl(BillingClient billing) {
    this.billing = billing;
  }

  @Override
  public String charge(String payload, String key) {
    return billing.charge(key, payload);
  }
}

@WorkflowInterface
interface PaymentWorkflow {
  @WorkflowMethod
  String pay(String payload);
}

class PaymentWorkflowImpl implements PaymentWorkflow {
  private final PaymentActivities activities =
      Workflow.newActivityStub(
          PaymentActivities.class,
          ActivityOptions.newBuilder()
              .setStartToCloseTimeout(Duration.ofSeconds(10))
              .setRetryOptions(
                  RetryOptions.newBuilder()
                      .setInitialInterval(Duration.ofMillis(2))
                      .setMaximumAttempts(3)
                      .build())
              .build());

  @Override
  public String pay(String payload) {
    return activities.charge(payload, Workflow.randomUUID().toString());
  }
}
