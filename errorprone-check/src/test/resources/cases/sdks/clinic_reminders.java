// The Lombok-built notice, with its UUID, is made once before the loop.
package sdks.clinic_reminders;

import java.util.UUID;
import lombok.Builder;
import lombok.RequiredArgsConstructor;
import lombok.Value;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.SendMessageRequest;
import software.amazon.awssdk.services.sqs.model.SqsException;

@RequiredArgsConstructor
class ClinicReminders {
  private final SqsClient sqs;

  public void remind(String queueUrl, String clinicId, String json) {
    Notice notice =
        Notice.builder()
            .queueUrl(queueUrl)
            .group(clinicId)
            .token(UUID.randomUUID().toString())
            .body(json)
            .build();
    for (int attempt = 1; ; attempt++) {
      try {
        send(notice);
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

@Value
@Builder
class Notice {
  String queueUrl;
  String group;
  String token;
  String body;
}
