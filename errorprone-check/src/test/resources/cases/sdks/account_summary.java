// The repeated call is transactGetItems, a read that has no token.
package sdks.account_summary;

import java.util.List;
import java.util.Map;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.InternalServerErrorException;
import software.amazon.awssdk.services.dynamodb.model.ItemResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItem;

class AccountSummary {
  private final DynamoDbClient dynamo;

  public AccountSummary(DynamoDbClient dynamo) {
    this.dynamo = dynamo;
  }

  public List<ItemResponse> load(String current, String savings) {
    for (int attempt = 1; ; attempt++) {
      try {
        return dynamo
            .transactGetItems(tx -> tx.transactItems(row(current), row(savings)))
            .responses();
      } catch (SdkClientException | InternalServerErrorException e) {
        if (attempt == 3) {
          throw e;
        }
      }
    }
  }

  private static TransactGetItem row(String id) {
    return TransactGetItem.builder()
        .get(get -> get.tableName("wallets").key(Map.of("id", AttributeValue.fromS(id))))
        .build();
  }
}
