// The Supplier invoked inside the loop is memoized per operation.
package retries.key_supplier_2;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.net.URI;
import java.util.UUID;
import java.util.function.Supplier;
import okhttp3.RequestBody;
import retrofit2.Call;
import retrofit2.Retrofit;
import retrofit2.http.Body;
import retrofit2.http.Header;
import retrofit2.http.POST;

class OrderPayments {
  private final TransfersApi transfers;

  public OrderPayments(TransfersApi transfers) {
    this.transfers = transfers;
  }

  public boolean transfer(String payload) throws IOException {
    Supplier<UUID> id = Suppliers.memoize(UUID::randomUUID);
    for (int attempt = 0; attempt < 3; attempt++) {
      if (transfers
          .create(id.get().toString(), RequestBody.create(payload, null))
          .execute()
          .isSuccessful()) {
        return true;
      }
    }
    return false;
  }
}

interface TransfersApi {
  @POST("transfers")
  Call<Void> create(@Header("Idempotency-Key") String reference, @Body RequestBody body);

  static TransfersApi connect(URI base) {
    return new Retrofit.Builder().baseUrl(base.toString()).build().create(TransfersApi.class);
  }
}
