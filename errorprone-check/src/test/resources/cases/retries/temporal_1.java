// The activity's key includes ActivityInfo.getAttempt(), which grows with each retry.
package retries.temporal_1;

import feign.Feign;
import feign.Headers;
import feign.Param;
import feign.RequestLine;
import feign.Retryer;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityInfo;
import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.net.URI;
import java.time.Duration;

interface OrdersApi {
  @RequestLine("POST /orders")
  @Headers("Idempotency-Key: {key}")
  String place(@Param("key") String key, String body);

  static OrdersApi connect(URI base) {
    return Feign.builder().retryer(Retryer.NEVER_RETRY).target(OrdersApi.class, base.toString());
  }
}

@ActivityInterface
interface PaymentActivities {
  String charge(String payload);
}

class PaymentActivitiesImpl implements PaymentActivities {
  private final OrdersApi orders;

  public PaymentActivitiesImpl(OrdersApi orders) {
    this.orders = orders;
  }

  @Override
  public String charge(String payload) {
    ActivityInfo info = Activity.getExecutionContext().getInfo();
    return orders.place(info.getWorkflowId() + "-" + info.getAttempt(), payload); // finding: regenerated_on_retry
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
    return activities.charge(payload);
  }
}
