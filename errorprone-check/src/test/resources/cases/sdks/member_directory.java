// The key is a prefix plus the member's email address.
package sdks.member_directory;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Customer;
import com.stripe.net.RequestOptions;
import com.stripe.param.CustomerCreateParams;

class MemberDirectory {
  private final StripeClient stripe;

  public MemberDirectory(StripeClient stripe) {
    this.stripe = stripe;
  }

  public Customer register(String name, String email) throws StripeException {
    CustomerCreateParams params =
        CustomerCreateParams.builder().setName(name).setEmail(email).build();
    RequestOptions options =
        RequestOptions.builder().setIdempotencyKey("customer-create-" + email).build(); // finding: sensitive_data
    return stripe.v1().customers().create(params, options);
  }
}
