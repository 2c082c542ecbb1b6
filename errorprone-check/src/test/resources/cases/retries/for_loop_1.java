// A loop with no try/catch repeats on a 5xx status and passes a new UUID to the Retrofit @Header
// parameter each time.
package retries.for_loop_1;

import java.io.IOException;
import java.net.URI;
import java.util.UUID;
import okhttp3.RequestBody;
import retrofit2.Call;
import retrofit2.Retrofit;
import retrofit2.http.Body;
import retrofit2.http.Header;
import retrofit2.http.POST;

class PaymentSubmitter {
  private final TransfersApi transfers;

  public PaymentSubmitter(TransfersApi transfers) {
    this.transfers = transfers;
  }

  public boolean transfer(String payload) throws IOException {
    RequestBody body = RequestBody.create(payload, null);
    for (int i = 0; i < 3; i++) {
      int status = transfers.create(UUID.randomUUID().toString(), body).execute().code(); // finding: regenerated_on_retry
      if (status < 500) {
        return status == 200;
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
