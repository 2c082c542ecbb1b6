// executeTransaction is repeated with no token, so the SDK fills in a new one each time.
package variations.dynamo_execute_transaction;

import java.util.List;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.ParameterizedStatement;

class Stock {
  private final DynamoDbClient dynamo;

  public Stock(DynamoDbClient dynamo) {
    this.dynamo = dynamo;
  }

  public void apply(List<ParameterizedStatement> updates) {
    SdkClientException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        dynamo.executeTransaction(tx -> tx.transactStatements(updates)); // finding: missing_on_retry
        return;
      } catch (SdkClientException e) {
        last = e;
      }
    }
    throw last;
  }
}
