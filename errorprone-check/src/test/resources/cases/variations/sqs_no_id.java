// SQS draws no id of its own, and the queue may deduplicate by content.
package variations.sqs_no_id;

import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.sqs.SqsClient;

class Events {
  private final SqsClient sqs;
  private final String fifoUrl;

  public Events(SqsClient sqs, String fifoUrl) {
    this.sqs = sqs;
    this.fifoUrl = fifoUrl;
  }

  public String publish(String group, String json) {
    for (int attempt = 1; ; attempt++) {
      try {
        return sqs.sendMessage(
            message -> message.queueUrl(fifoUrl).messageGroupId(group).messageBody(json))
            .messageId();
      } catch (SdkClientException e) {
        if (attempt >= 3) {
          throw e;
        }
      }
    }
  }
}
