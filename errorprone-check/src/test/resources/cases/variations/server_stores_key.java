// The retried insert stores a received key beside a fresh row id and time.
package variations.server_stores_key;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.UUID;

class IdempotencyRecords {
  private static final String IDEMPOTENCY_KEY_COLUMN = "idempotency_key";
  private final Connection connection;

  public IdempotencyRecords(Connection connection) {
    this.connection = connection;
  }

  public int claim(String idempotencyKey) throws SQLException {
    SQLException last = null;
    for (int i = 0; i < 3; i++) {
      try {
        try (PreparedStatement insert = connection.prepareStatement("insert into requests (id, " + IDEMPOTENCY_KEY_COLUMN + ", seen) values (?, ?, ?)")) {
          insert.setString(1, UUID.randomUUID().toString());
          insert.setString(2, idempotencyKey);
          insert.setLong(3, System.currentTimeMillis());
          return insert.executeUpdate();
        }
      } catch (SQLException e) {
        last = e;
      }
    }
    throw last;
  }
}
