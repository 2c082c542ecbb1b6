// One of the two providers that the router retries draws a key on each call.
package variations.implementations_one_faulty;

import java.util.Map;
import java.util.UUID;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

class CardProvider implements Provider {
  private final Psp psp;

  public CardProvider(Psp psp) {
    this.psp = psp;
  }

  @Override
  public String pay(String orderId, String json) {
    return psp.post("/cards", json, "card-" + orderId);
  }
}

interface Provider {
  String pay(String orderId, String json);
}

class Psp {
  private final RestClient rest;

  public Psp(RestClient rest) {
    this.rest = rest;
  }

  public String post(String path, String json, String token) {
    return rest.post()
        .uri(path)
        .header("X-Idempotency-Key", token)
        .body(json)
        .retrieve()
        .body(String.class);
  }
}

class Router {
  private final Map<String, Provider> providers;

  public Router(Psp psp) {
    providers = Map.of("card", new CardProvider(psp), "wallet", new WalletProvider(psp));
  }

  public String pay(String method, String orderId, String json) {
    Provider provider = providers.get(method);
    RestClientException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        return provider.pay(orderId, json);
      } catch (RestClientException e) {
        last = e;
      }
    }
    throw last;
  }
}

class WalletProvider implements Provider {
  private final Psp psp;

  public WalletProvider(Psp psp) {
    this.psp = psp;
  }

  @Override
  public String pay(String orderId, String json) {
    return psp.post("/wallets", json, UUID.randomUUID().toString()); // finding: regenerated_on_retry
  }
}
