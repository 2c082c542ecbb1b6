// The builder lambda draws a new clientRequestToken on each pass.
package variations.dynamo_consumer_token;

import java.util.List;
import java.util.UUID;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;

class Credits {
  private final DynamoDbClient dynamo;

  public Credits(DynamoDbClient dynamo) {
    this.dynamo = dynamo;
  }

  public void apply(List<TransactWriteItem> items) {
    for (int attempt = 1; ; attempt++) {
      try {
        dynamo.transactWriteItems(
            tx -> tx.transactItems(items).clientRequestToken(UUID.randomUUID().toString())); // finding: regenerated_on_retry
        return;
      } catch (SdkClientException e) {
        if (attempt >= 3) {
          throw e;
        }
      }
    }
  }
}
