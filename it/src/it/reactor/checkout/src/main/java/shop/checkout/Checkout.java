package shop.checkout;

import java.io.IOException;
import java.net.URL;
import java.util.UUID;
import shop.gateway.Gateway;

public class Checkout {
  public int pay(Gateway gateway, URL url) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        return gateway.charge(url, UUID.randomUUID().toString());
      } catch (IOException e) {
        if (attempt == 3) {
          throw e;
        }
      }
    }
  }
}
