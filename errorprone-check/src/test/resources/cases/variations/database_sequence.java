// The number comes from a database sequence, which survives restarts.
package variations.database_sequence;

import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class Payouts {
  private final Connection connection;
  private final Bank bank;

  public Payouts(Connection connection, Bank bank) {
    this.connection = connection;
    this.bank = bank;
  }

  public String pay(String account, long cents) throws IOException, SQLException {
    return bank.transfer(account, cents, "payout-" + nextNumber());
  }

  private long nextNumber() throws SQLException {
    try (PreparedStatement query = connection.prepareStatement("select nextval('payout_seq')"); var rows = query.executeQuery()) {
      rows.next();
      return rows.getLong(1);
    }
  }
}
