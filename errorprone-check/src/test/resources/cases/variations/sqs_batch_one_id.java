// Every entry of the batch carries the same deduplication id, so only the first is delivered.
package variations.sqs_batch_one_id;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.SendMessageBatchRequestEntry;

class Alerts {
  private final SqsClient sqs;
  private final String fifoUrl;

  public Alerts(SqsClient sqs, String fifoUrl) {
    this.sqs = sqs;
    this.fifoUrl = fifoUrl;
  }

  public void publish(List<String> bodies) {
    String batchId = UUID.randomUUID().toString(); // finding: key_reused
    List<SendMessageBatchRequestEntry> entries = new ArrayList<>();
    for (int i = 0; i < bodies.size(); i++) {
      entries.add(
          SendMessageBatchRequestEntry.builder().id("m" + i).messageGroupId("alerts").messageDeduplicationId(batchId).messageBody(bodies.get(i)).build());
    }
    sqs.sendMessageBatch(batch -> batch.queueUrl(fifoUrl).entries(entries));
  }
}
