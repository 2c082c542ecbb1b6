// Stripe draws a key for each write that has none. Options from outside may hold one.
package catalogue.stripe_writes;

import com.stripe.StripeClient;
import com.stripe.model.Invoice;
import com.stripe.model.PaymentIntent;
import com.stripe.net.RequestOptions;
import com.stripe.param.*;
import com.stripe.service.InvoiceService;
import com.stripe.service.PaymentIntentService;

@interface Retry {}

class Payments {
  StripeClient stripe;
  PaymentIntentService intents;
  InvoiceService invoices;

  @Retry
  void clientConfirm(String id, PaymentIntent intent, Invoice invoice) throws Exception {
    stripe.v1().paymentIntents().confirm(id); // finding: missing_on_retry
  }

  @Retry
  void clientCapture(String id, PaymentIntent intent, Invoice invoice) throws Exception {
    stripe.v1().paymentIntents().capture(id); // finding: missing_on_retry
  }

  @Retry
  void clientUpdate(String id, PaymentIntent intent, Invoice invoice) throws Exception {
    stripe.v1().paymentIntents().update(id); // finding: missing_on_retry
  }

  @Retry
  void clientPay(String id, PaymentIntent intent, Invoice invoice) throws Exception {
    stripe.v1().invoices().pay(id); // finding: missing_on_retry
  }

  @Retry
  void serviceConfirm(String id, PaymentIntent intent, Invoice invoice) throws Exception {
    intents.confirm(id); // finding: missing_on_retry
  }

  @Retry
  void serviceCapture(String id, PaymentIntent intent, Invoice invoice) throws Exception {
    intents.capture(id); // finding: missing_on_retry
  }

  @Retry
  void serviceUpdate(String id, PaymentIntent intent, Invoice invoice) throws Exception {
    intents.update(id); // finding: missing_on_retry
  }

  @Retry
  void servicePay(String id, PaymentIntent intent, Invoice invoice) throws Exception {
    invoices.pay(id); // finding: missing_on_retry
  }

  @Retry
  void serviceCreate(String id, PaymentIntent intent, Invoice invoice) throws Exception {
    intents.create(PaymentIntentCreateParams.builder().setCustomer(id).build()); // finding: missing_on_retry
  }

  @Retry
  void modelConfirm(String id, PaymentIntent intent, Invoice invoice) throws Exception {
    intent.confirm(); // finding: missing_on_retry
  }

  @Retry
  void modelCancel(String id, PaymentIntent intent, Invoice invoice) throws Exception {
    intent.cancel(); // finding: missing_on_retry
  }

  @Retry
  void modelPay(String id, PaymentIntent intent, Invoice invoice) throws Exception {
    invoice.pay(); // finding: missing_on_retry
  }

  @Retry
  void modelUpdate(String id, PaymentIntent intent, Invoice invoice) throws Exception {
    intent.update(PaymentIntentUpdateParams.builder().setCustomer(id).build()); // finding: missing_on_retry
  }

  @Retry
  void modelCreate(String id, PaymentIntent intent, Invoice invoice) throws Exception {
    PaymentIntent.create(PaymentIntentCreateParams.builder().setCustomer(id).build()); // finding: missing_on_retry
  }

  @Retry
  void givenOptions(String id, RequestOptions options) throws Exception {
    intents.confirm(id, options);
  }
}
