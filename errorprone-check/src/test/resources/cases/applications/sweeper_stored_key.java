// The key is drawn when the row is inserted and every sweep reads it back.
package applications.sweeper_stored_key;

import java.io.IOException;
import java.util.List;
import java.util.UUID;

interface OutboxTable {
    record Row(String idempotencyKey, String payee, long cents) {}

    void insert(Row row);

    List<Row> due();

    void markSent(Row row);

    void retryLater(Row row);
}

class PayoutOutbox {
    private final OutboxTable table;
    private final Rails rails;

    public PayoutOutbox(OutboxTable table, Rails rails) {
        this.table = table;
        this.rails = rails;
    }

    public void enqueue(String payee, long cents) {
        table.insert(new OutboxTable.Row(UUID.randomUUID().toString(), payee, cents));
    }

    public void sweep() {
        for (OutboxTable.Row row : table.due()) {
            try {
                rails.push(row.payee(), row.cents(), row.idempotencyKey());
                table.markSent(row);
            } catch (IOException e) {
                table.retryLater(row);
            }
        }
    }
}

interface Rails {
    String push(String payee, long cents, String idempotencyKey) throws IOException;
}
