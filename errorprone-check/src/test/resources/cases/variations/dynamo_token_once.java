// The request is built once with its own 36-character token.
package variations.dynamo_token_once;

import java.util.List;
import java.util.UUID;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;

class Balances {
  private final DynamoDbClient dynamo;

  public Balances(DynamoDbClient dynamo) {
    this.dynamo = dynamo;
  }

  public void apply(List<TransactWriteItem> items) {
    TransactWriteItemsRequest request = TransactWriteItemsRequest.builder()
        .transactItems(items)
        .clientRequestToken(UUID.randomUUID().toString())
        .build();
    SdkClientException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        dynamo.transactWriteItems(request);
        return;
      } catch (SdkClientException e) {
        last = e;
      }
    }
    throw last;
  }
}
