// A hyphenated UUID has 36 characters, and Amazon Pay's header takes 32.
package variations.amazon_pay_header_uuid;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

class Charges {
  private final Transport transport;

  public Charges(Transport transport) {
    this.transport = transport;
  }

  public String create(String json) throws IOException {
    Map<String, String> headers = new HashMap<>();
    headers.put("x-amz-pay-idempotency-key", UUID.randomUUID().toString()); // finding: too_long
    return transport.post("/v2/charges", headers, json);
  }
}

interface Transport {
  String post(String path, Map<String, String> headers, String body) throws IOException;
}
