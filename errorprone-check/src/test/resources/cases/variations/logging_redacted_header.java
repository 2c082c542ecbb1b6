// The placeholder replaces the key only in a copy of the headers that is logged.
package variations.logging_redacted_header;

import java.util.HashMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

class RequestLog {
  private static final Logger log = LoggerFactory.getLogger(RequestLog.class);

  public void record(String path, Map<String, String> headers) {
    Map<String, String> printable = new HashMap<>(headers);
    printable.put("Authorization", "***");
    printable.put("Idempotency-Key", "***");
    log.debug("POST {} {}", path, printable);
  }
}
