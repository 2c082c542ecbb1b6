// A fresh value is still fresh after each of these calls.
package catalogue.pure_calls;

import java.util.Objects;
import java.util.UUID;
import com.google.common.base.Strings;
import com.google.common.hash.HashCode;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.text.MessageFormat;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.*;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.lang3.StringUtils;
import org.springframework.util.DigestUtils;

interface Bank {
  String pay(String order, String idempotencyKey);
}

@interface Retry {}

class Payments {
  Bank bank;
  MessageDigest sha;

  @Retry
  void builder(String order) throws Exception {
    bank.pay(order, new StringBuilder(UUID.randomUUID().toString()).toString()); // finding: regenerated_on_retry
  }

  @Retry
  void boxedLong(String order) throws Exception {
    bank.pay(order, order + Long.toHexString(System.nanoTime())); // finding: regenerated_on_retry
  }

  @Retry
  void boxedInt(String order) throws Exception {
    bank.pay(order, order + Integer.toHexString((int) System.nanoTime())); // finding: regenerated_on_retry
  }

  @Retry
  void math(String order) throws Exception {
    bank.pay(order, order + Math.abs(System.nanoTime())); // finding: regenerated_on_retry
  }

  @Retry
  void time(String order) throws Exception {
    bank.pay(order, order + DateTimeFormatter.ISO_INSTANT.format(Instant.now())); // finding: regenerated_on_retry
  }

  @Retry
  void big(String order) throws Exception {
    bank.pay(order, order + BigInteger.valueOf(System.nanoTime())); // finding: regenerated_on_retry
  }

  @Retry
  void message(String order) throws Exception {
    bank.pay(order, MessageFormat.format("pay-{0}", UUID.randomUUID())); // finding: regenerated_on_retry
  }

  @Retry
  void buffer(String order) throws Exception {
    bank.pay(order, order + ByteBuffer.wrap(UUID.randomUUID().toString().getBytes()).getLong()); // finding: regenerated_on_retry
  }

  @Retry
  void digest(String order) throws Exception {
    bank.pay(order, order + MessageDigest.isEqual(order.getBytes(), UUID.randomUUID().toString().getBytes())); // finding: regenerated_on_retry
  }

  @Retry
  void parsed(String order) throws Exception {
    bank.pay(order, UUID.fromString(UUID.randomUUID().toString()).toString()); // finding: regenerated_on_retry
  }

  @Retry
  void objects(String order) throws Exception {
    bank.pay(order, Objects.toString(UUID.randomUUID())); // finding: regenerated_on_retry
  }

  @Retry
  void base64(String order) throws Exception {
    bank.pay(order, Base64.getEncoder().encodeToString(UUID.randomUUID().toString().getBytes())); // finding: regenerated_on_retry
  }

  @Retry
  void joiner(String order) throws Exception {
    bank.pay(order, new StringJoiner("-").add(UUID.randomUUID().toString()).toString()); // finding: regenerated_on_retry
  }

  @Retry
  void lang(String order) throws Exception {
    bank.pay(order, StringUtils.left(UUID.randomUUID().toString(), 32)); // finding: regenerated_on_retry
  }

  @Retry
  void codec(String order) throws Exception {
    bank.pay(order, Hex.encodeHexString(UUID.randomUUID().toString().getBytes())); // finding: regenerated_on_retry
  }

  @Retry
  void guava(String order) throws Exception {
    bank.pay(order, Strings.nullToEmpty(UUID.randomUUID().toString())); // finding: regenerated_on_retry
  }

  @Retry
  void hashCodes(String order) throws Exception {
    bank.pay(order, HashCode.fromBytes(UUID.randomUUID().toString().getBytes()).toString()); // finding: regenerated_on_retry
  }

  @Retry
  void spring(String order) throws Exception {
    bank.pay(order, DigestUtils.md5DigestAsHex(UUID.randomUUID().toString().getBytes())); // finding: regenerated_on_retry
  }
}
