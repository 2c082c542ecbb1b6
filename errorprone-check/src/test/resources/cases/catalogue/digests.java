// A digest hides the address in it. Those of the order alone are a payload_hash, which is off.
package catalogue.digests;

import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;

interface Bank {
  String pay(String order, String idempotencyKey);
}

class Payments {
  Bank bank;
  MessageDigest sha;

  void jdk(String order, String email) {
    bank.pay(order, HexFormat.of().formatHex(sha.digest(email.getBytes())));
  }

  void nameBased(String order, String email) {
    bank.pay(order, UUID.nameUUIDFromBytes(email.getBytes()).toString());
  }

  void codecSha(String order, String email) {
    bank.pay(order, DigestUtils.sha256Hex(email));
  }

  void codecMd5(String order, String email) {
    bank.pay(order, DigestUtils.md5Hex(email));
  }

  void guavaString(String order, String email) {
    bank.pay(order, Hashing.sha256().hashString(email, StandardCharsets.UTF_8).toString());
  }

  void guavaBytes(String order, String email) {
    bank.pay(order, Hashing.sha256().hashBytes(email.getBytes()).toString());
  }

  void spring(String order, String email) {
    bank.pay(order, org.springframework.util.DigestUtils.md5DigestAsHex(email.getBytes()));
  }
}
