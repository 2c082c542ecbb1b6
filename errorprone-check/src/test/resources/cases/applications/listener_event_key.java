// The key uses the event's id and its own recorded time, both unchanged on redelivery.
package applications.listener_event_key;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.Instant;

record CashbackEarned(String eventId, Instant occurredAt, String member, long cents) {}

interface Delivery {
    void ack();

    void requeue();
}

class LoyaltyListener {
    private final Rails rails;

    public LoyaltyListener(Rails rails) {
        this.rails = rails;
    }

    @QueueListener("cashback")
    public void onMessage(CashbackEarned event, Delivery delivery) {
        String idempotencyKey = event.eventId() + "-" + event.occurredAt().toEpochMilli();
        try {
            rails.push(event.member(), event.cents(), idempotencyKey);
            delivery.ack();
        } catch (IOException e) {
            delivery.requeue();
        }
    }
}

@Retention(RetentionPolicy.RUNTIME)
@interface QueueListener {
    String value();
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}
