// putItem has no token to be missing.
package variations.dynamo_put_item;

import java.util.Map;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;

class Profiles {
  private final DynamoDbClient dynamo;

  public Profiles(DynamoDbClient dynamo) {
    this.dynamo = dynamo;
  }

  public void save(Map<String, AttributeValue> item) {
    for (int attempt = 1; ; attempt++) {
      try {
        dynamo.putItem(PutItemRequest.builder().tableName("profiles").item(item).build());
        return;
      } catch (SdkClientException e) {
        if (attempt >= 3) {
          throw e;
        }
      }
    }
  }
}
