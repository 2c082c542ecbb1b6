// The request is built once but has no token, and the SDK makes a new token on every
// transactWriteItems call, so the ADD can apply twice.
package sdks.wallet_moves;

import java.util.Map;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.InternalServerErrorException;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.Update;

class WalletMoves {
  private final DynamoDbClient dynamo;

  public WalletMoves(DynamoDbClient dynamo) {
    this.dynamo = dynamo;
  }

  public void move(String from, String to, long cents) {
    TransactWriteItemsRequest request =
        TransactWriteItemsRequest.builder()
            .transactItems(adjust(from, -cents), adjust(to, cents))
            .build();
    for (int attempt = 1; ; attempt++) {
      try {
        dynamo.transactWriteItems(request); // finding: missing_on_retry
        return;
      } catch (SdkClientException | InternalServerErrorException e) {
        if (attempt == 3) {
          throw e;
        }
      }
    }
  }

  private static TransactWriteItem adjust(String walletId, long cents) {
    return TransactWriteItem.builder()
        .update(
            Update.builder()
                .tableName("wallets")
                .key(Map.of("id", AttributeValue.fromS(walletId)))
                .updateExpression("ADD balance :delta")
                .expressionAttributeValues(
                    Map.of(":delta", AttributeValue.fromN(Long.toString(cents))))
                .build())
        .build();
  }
}
