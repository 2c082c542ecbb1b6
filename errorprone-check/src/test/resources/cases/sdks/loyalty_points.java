// Only the client's retry strategy repeats the write, and it resends the token generated for that
// call.
package sdks.loyalty_points;

import java.util.Map;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.Update;

class LoyaltyPoints {
  private final DynamoDbClient dynamo;

  public LoyaltyPoints(DynamoDbClientBuilder settings) {
    this.dynamo =
        settings
            .overrideConfiguration(
                config ->
                    config.retryStrategy(
                        AwsRetryStrategy.standardRetryStrategy().toBuilder()
                            .maxAttempts(6)
                            .build()))
            .build();
  }

  public void gift(String giver, String receiver, long points) {
    dynamo.transactWriteItems(
        TransactWriteItemsRequest.builder()
            .transactItems(adjust(giver, -points), adjust(receiver, points))
            .build());
  }

  private static TransactWriteItem adjust(String memberId, long points) {
    return TransactWriteItem.builder()
        .update(
            Update.builder()
                .tableName("members")
                .key(Map.of("id", AttributeValue.fromS(memberId)))
                .updateExpression("ADD points :delta")
                .expressionAttributeValues(
                    Map.of(":delta", AttributeValue.fromN(Long.toString(points))))
                .build())
        .build();
  }
}
