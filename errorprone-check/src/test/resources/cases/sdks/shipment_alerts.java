// A new UUID goes into the Lombok builder on each attempt and ends up as the deduplication id.
package sdks.shipment_alerts;

import java.util.UUID;
import lombok.Builder;
import lombok.RequiredArgsConstructor;
import lombok.Value;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.SendMessageRequest;
import software.amazon.awssdk.services.sqs.model.SqsException;

@Value
@Builder
class Notice {
  String queueUrl;
  String group;
  String token;
  String body;
}

@RequiredArgsConstructor
class ShipmentAlerts {
  private final SqsClient sqs;

  public void announce(String queueUrl, String shipmentId, String json) {
    for (int attempt = 1; ; attempt++) {
      try {
        send(
            Notice.builder()
                .queueUrl(queueUrl)
                .group(shipmentId)
                .token(UUID.randomUUID().toString()) // finding: regenerated_on_retry
                .body(json)
                .build());
        return;
      } catch (SdkClientException | SqsException e) {
        if (attempt == 3) {
          throw e;
        }
      }
    }
  }

  private void send(Notice notice) {
    sqs.sendMessage(
        SendMessageRequest.builder()
            .queueUrl(notice.getQueueUrl())
            .messageGroupId(notice.getGroup())
            .messageDeduplicationId(notice.getToken())
            .messageBody(notice.getBody())
            .build());
  }
}
