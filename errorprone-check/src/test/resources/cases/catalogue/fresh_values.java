// Each source of fresh values gives another key on each attempt.
package catalogue.fresh_values;

import cn.hutool.core.util.IdUtil;
import com.fasterxml.uuid.Generators;
import com.github.f4b6a3.ulid.UlidCreator;
import com.github.f4b6a3.uuid.UuidCreator;
import java.time.*;
import java.util.Date;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.lang3.RandomStringUtils;

interface Bank {
  String pay(String order, String idempotencyKey);
}

@interface Retry {}

class Payments {
  Bank bank;
  Clock clock;
  Random random;
  AtomicLong serial;

  @Retry
  void timeOrdered(String order) throws Exception {
    bank.pay(order, order + UuidCreator.getTimeOrderedEpoch()); // finding: regenerated_on_retry
  }

  @Retry
  void randomBased(String order) throws Exception {
    bank.pay(order, order + UuidCreator.getRandomBased()); // finding: regenerated_on_retry
  }

  @Retry
  void generator(String order) throws Exception {
    bank.pay(order, order + Generators.timeBasedEpochGenerator().generate()); // finding: regenerated_on_retry
  }

  @Retry
  void ulid(String order) throws Exception {
    bank.pay(order, order + UlidCreator.getUlid()); // finding: regenerated_on_retry
  }

  @Retry
  void monotonicUlid(String order) throws Exception {
    bank.pay(order, order + UlidCreator.getMonotonicUlid()); // finding: regenerated_on_retry
  }

  @Retry
  void letters(String order) throws Exception {
    bank.pay(order, order + RandomStringUtils.randomAlphanumeric(32)); // finding: regenerated_on_retry
  }

  @Retry
  void secureLetters(String order) throws Exception {
    bank.pay(order, order + RandomStringUtils.secure().nextAlphanumeric(32)); // finding: regenerated_on_retry
  }

  @Retry
  void hutool(String order) throws Exception {
    bank.pay(order, order + IdUtil.randomUUID()); // finding: regenerated_on_retry
  }

  @Retry
  void simple(String order) throws Exception {
    bank.pay(order, order + IdUtil.simpleUUID()); // finding: regenerated_on_retry
  }

  @Retry
  void fast(String order) throws Exception {
    bank.pay(order, order + IdUtil.fastUUID()); // finding: regenerated_on_retry
  }

  @Retry
  void snowflake(String order) throws Exception {
    bank.pay(order, order + IdUtil.getSnowflakeNextIdStr()); // finding: regenerated_on_retry
  }

  @Retry
  void plain(String order) throws Exception {
    bank.pay(order, order + random.nextLong()); // finding: regenerated_on_retry
  }

  @Retry
  void threadLocal(String order) throws Exception {
    bank.pay(order, order + ThreadLocalRandom.current().nextLong()); // finding: regenerated_on_retry
  }

  @Retry
  void local(String order) throws Exception {
    bank.pay(order, order + LocalDateTime.now()); // finding: regenerated_on_retry
  }

  @Retry
  void offset(String order) throws Exception {
    bank.pay(order, order + OffsetDateTime.now()); // finding: regenerated_on_retry
  }

  @Retry
  void zoned(String order) throws Exception {
    bank.pay(order, order + ZonedDateTime.now()); // finding: regenerated_on_retry
  }

  @Retry
  void millis(String order) throws Exception {
    bank.pay(order, order + clock.millis()); // finding: regenerated_on_retry
  }

  @Retry
  void instant(String order) throws Exception {
    bank.pay(order, order + clock.instant()); // finding: regenerated_on_retry
  }

  @Retry
  void date(String order) throws Exception {
    bank.pay(order, order + new Date().getTime()); // finding: regenerated_on_retry
  }

  @Retry
  void postIncrement(String order) throws Exception {
    bank.pay(order, order + serial.getAndIncrement()); // finding: regenerated_on_retry
  }

  @Retry
  void add(String order) throws Exception {
    bank.pay(order, order + serial.addAndGet(2)); // finding: regenerated_on_retry
  }
}
