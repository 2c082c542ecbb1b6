// A request draws its key once, so only one that is built anew gets another.
package catalogue.gocardless;

import com.gocardless.GoCardlessClient;

class Payments {
  GoCardlessClient client;

  void rebuilt(String order) throws Exception {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        client.payments().create().withReference(order).execute(); // finding: missing_on_retry
        return;
      } catch (RuntimeException e) {
        Thread.sleep(10);
      }
    }
  }

  void kept(String order) throws Exception {
    var request = client.payments().create().withReference(order);
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        request.execute();
        return;
      } catch (RuntimeException e) {
        Thread.sleep(10);
      }
    }
  }
}
