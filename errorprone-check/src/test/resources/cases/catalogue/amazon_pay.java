// The SDK draws a key for each of these calls.
package catalogue.amazon_pay;

import com.amazon.pay.api.WebstoreClient;
import org.json.JSONObject;

@interface Retry {}

class Payments {
  WebstoreClient store;

  @Retry
  void createCharge(String id, JSONObject body) throws Exception {
    store.createCharge(body); // finding: missing_on_retry
  }

  @Retry
  void captureCharge(String id, JSONObject body) throws Exception {
    store.captureCharge(id, body); // finding: missing_on_retry
  }

  @Retry
  void createRefund(String id, JSONObject body) throws Exception {
    store.createRefund(body); // finding: missing_on_retry
  }

  @Retry
  void createCheckoutSession(String id, JSONObject body) throws Exception {
    store.createCheckoutSession(body); // finding: missing_on_retry
  }
}
