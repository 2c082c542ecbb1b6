// The shared options name only the connected account, so each create gets its own SDK-made key, and
// nothing is retried.
package sdks.catalog_import;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Price;
import com.stripe.model.Product;
import com.stripe.net.RequestOptions;
import com.stripe.param.PriceCreateParams;
import com.stripe.param.ProductCreateParams;

class CatalogImport {
  private final StripeClient stripe;

  public CatalogImport(StripeClient stripe) {
    this.stripe = stripe;
  }

  public Price add(String accountId, String name, long cents) throws StripeException {
    RequestOptions options = RequestOptions.builder().setStripeAccount(accountId).build();
    Product product =
        stripe.v1().products().create(ProductCreateParams.builder().setName(name).build(), options);
    PriceCreateParams params =
        PriceCreateParams.builder()
            .setProduct(product.getId())
            .setUnitAmount(cents)
            .setCurrency("usd")
            .build();
    return stripe.v1().prices().create(params, options);
  }
}
