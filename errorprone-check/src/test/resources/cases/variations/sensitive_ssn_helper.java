// The helper puts the taxpayer's social security number into the key.
package variations.sensitive_ssn_helper;

import java.io.IOException;

interface Bank {
  String transfer(String account, long cents, String idempotencyKey) throws IOException;
}

class TaxRefunds {
  private final Bank bank;

  public TaxRefunds(Bank bank) {
    this.bank = bank;
  }

  public String pay(Taxpayer taxpayer, int year, long cents) throws IOException {
    return bank.transfer(taxpayer.account(), cents, key(taxpayer.ssn(), year));
  }

  private static String key(String who, int year) {
    return "tax-refund-%d-%s".formatted(year, who); // finding: sensitive_data
  }
}

record Taxpayer(String name, String ssn, String account) {}
