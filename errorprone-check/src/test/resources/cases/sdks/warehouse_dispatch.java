// The UUID is drawn once per parcel in the batch loop and stays fixed in the inner retry loop.
package sdks.warehouse_dispatch;

import com.adyen.model.RequestOptions;
import com.adyen.model.checkout.Amount;
import com.adyen.model.checkout.PaymentCaptureRequest;
import com.adyen.service.checkout.ModificationsApi;
import com.adyen.service.exception.ApiException;
import java.io.IOException;
import java.util.List;
import java.util.UUID;

class WarehouseDispatch {
  private final ModificationsApi modifications;

  public WarehouseDispatch(ModificationsApi modifications) {
    this.modifications = modifications;
  }

  public record Parcel(String pspReference, long cents) {}

  public void captureAll(String merchant, List<Parcel> parcels) throws ApiException, IOException {
    for (Parcel parcel : parcels) {
      RequestOptions options = new RequestOptions().idempotencyKey(UUID.randomUUID().toString());
      PaymentCaptureRequest request =
          new PaymentCaptureRequest()
              .merchantAccount(merchant)
              .amount(new Amount().currency("EUR").value(parcel.cents()));
      for (int attempt = 1; ; attempt++) {
        try {
          modifications.captureAuthorisedPayment(parcel.pspReference(), request, options);
          break;
        } catch (IOException e) {
          if (attempt == 3) {
            throw e;
          }
        }
      }
    }
  }
}
