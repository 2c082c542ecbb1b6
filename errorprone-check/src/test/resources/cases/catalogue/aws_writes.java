// The SDK fills in a token on each call. A request from outside may hold one.
package catalogue.aws_writes;

import java.util.UUID;
import software.amazon.awssdk.services.ec2.Ec2Client;
import software.amazon.awssdk.services.ec2.model.RunInstancesRequest;
import software.amazon.awssdk.services.ecs.EcsClient;

@interface Retry {}

class Payments {
  Ec2Client ec2;
  EcsClient ecs;

  @Retry
  void run(String image) throws Exception {
    ec2.runInstances(request -> request.imageId(image)); // finding: missing_on_retry
  }

  @Retry
  void copy(String image) throws Exception {
    ec2.copyImage(request -> request.sourceImageId(image)); // finding: missing_on_retry
  }

  @Retry
  void task(String task) throws Exception {
    ecs.runTask(request -> request.taskDefinition(task)); // finding: missing_on_retry
  }

  @Retry
  void fresh(String image) throws Exception {
    ec2.runInstances(request -> request.imageId(image)
        .clientToken(UUID.randomUUID().toString())); // finding: regenerated_on_retry
  }

  @Retry
  void given(RunInstancesRequest request) throws Exception {
    ec2.runInstances(request);
  }
}
