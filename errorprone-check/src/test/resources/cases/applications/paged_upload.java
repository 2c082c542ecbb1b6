// Each turn of the do-while sends a different page, so each needs its own key.
package applications.paged_upload;

import java.io.IOException;
import java.util.List;
import java.util.UUID;

interface Meters {
    record Page(List<Long> readings, String next) {}

    Page read(String cursor) throws IOException;

    void report(List<Long> readings, String idempotencyKey) throws IOException;
}

class UsageExporter {
    private final Meters meters;

    public UsageExporter(Meters meters) {
        this.meters = meters;
    }

    public void export() throws IOException {
        String cursor = null;
        do {
            Meters.Page page = meters.read(cursor);
            meters.report(page.readings(), UUID.randomUUID().toString());
            cursor = page.next();
        } while (cursor != null);
    }
}
