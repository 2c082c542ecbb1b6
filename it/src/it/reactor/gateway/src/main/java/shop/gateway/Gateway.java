package shop.gateway;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;

public class Gateway {
  public int charge(URL url, String token) throws IOException {
    HttpURLConnection connection = (HttpURLConnection) url.openConnection();
    connection.setRequestMethod("POST");
    connection.setRequestProperty("Idempotency-Key", token);
    return connection.getResponseCode();
  }
}
