// A 3-character prefix and a UUID make 39 characters, and DynamoDB takes 36.
package variations.dynamo_token_prefix;

import java.util.List;
import java.util.UUID;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;

class Seats {
  private final DynamoDbClient dynamo;

  public Seats(DynamoDbClient dynamo) {
    this.dynamo = dynamo;
  }

  public void hold(List<TransactWriteItem> items) {
    String token = "tx-" + UUID.randomUUID(); // finding: too_long
    dynamo.transactWriteItems(tx -> tx.clientRequestToken(token).transactItems(items));
  }
}
