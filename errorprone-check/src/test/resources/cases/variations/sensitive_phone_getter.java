// The key is built from the customer's phone number.
package variations.sensitive_phone_getter;

import lombok.Value;
import org.springframework.web.client.RestClient;

class Airtime {
  private final Psp psp;

  public Airtime(Psp psp) {
    this.psp = psp;
  }

  public String topUp(Customer customer, String orderId, String json) {
    String key = new StringBuilder("topup-")
        .append(customer.getPhoneNumber())
        .append('-')
        .append(orderId) // finding: sensitive_data
        .toString();
    return psp.post("/topups", json, key);
  }
}

@Value
class Customer {
  long id;
  String phoneNumber;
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
