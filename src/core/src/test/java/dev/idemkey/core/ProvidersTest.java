package dev.idemkey.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProvidersTest {
  private static final String UUID_KEY = "8e03978e-40d5-43e8-bc93-6894a57f9324";

  @ParameterizedTest
  @CsvSource({
    "x-amz-pay-idempotency-key, 32",
    "X-Payout-Idempotency, 36",
    "PayPal-Request-Id, 255",
    "X-Idempotency-Key, 255"
  })
  void onlyAProvidersOwnHeaderBringsItsLoosestLimit(String header, int longest) {
    assertThat(Settings.defaults().limitsFor(header).longest()).isEqualTo(longest);
  }

  @ParameterizedTest
  @CsvSource({
    "com.squareup.square.types.CreatePaymentRequest.IdempotencyKeyStage, 45",
    "com.squareup.square.types.CreateOrderRequest, 192",
    "com.adyen.model.RequestOptions, 64"
  })
  void anSdkTypeBringsItsOwnLimit(String type, int longest) {
    assertThat(Providers.ofSdkType(type)).map(Provider::maxLength).contains(longest);
  }

  @Test
  void theSettingNarrowsTheFamilyThatAHeaderNames() {
    assertThat(
            new Settings(Map.of("provider", "paypal-orders-v2"))
                .limitsFor("PayPal-Request-Id")
                .longest())
        .isEqualTo(108);
  }

  @Test
  void eachLimitInTheCatalogueRefusesSomeKeyAndIsInTheManual() throws IOException {
    String manual = Files.readString(Path.of("../../docs/providers.md"));
    for (List<String> row : Catalogue.rows("providers.txt")) {
      Settings settings =
          new Settings(
              Map.of(
                  "provider",
                  row.get(0),
                  "minLength",
                  "1",
                  "maxLength",
                  "2000",
                  "extraCharacters",
                  "\u00e9"));
      for (String fact : row.subList(1, row.size())) {
        String value = fact.substring(fact.indexOf('=') + 1);
        boolean fires =
            switch (fact.substring(0, fact.indexOf('='))) {
              case "min" ->
                  breaks("k".repeat(Integer.parseInt(value) - 1), settings, Rule.TOO_SHORT);
              case "max" ->
                  breaks("k".repeat(Integer.parseInt(value) + 1), settings, Rule.TOO_LONG)
                      && !breaks("k".repeat(Integer.parseInt(value)), settings, Rule.TOO_LONG);
              case "alphabet" ->
                  breaks("\u00e9", settings, Rule.UNSAFE_CHARACTERS)
                      && !breaks(UUID_KEY, settings, Rule.UNSAFE_CHARACTERS);
              case "uuid" ->
                  breaks("k", settings, Rule.NOT_UUID)
                      && !breaks(UUID_KEY, settings, Rule.NOT_UUID);
              case "header" ->
                  Settings.defaults().keyNames().matches(value)
                      && Providers.ofHeader(value).isPresent();
              case "field" ->
                  settings.keyNames().matches(value)
                      && !Settings.defaults().keyNames().matches(value);
              default ->
                  row.stream()
                      .filter(cell -> cell.startsWith("sdk="))
                      .anyMatch(
                          sdk ->
                              Providers.ofSdkType(
                                      sdk.substring(4)
                                          + "."
                                          + row.get(row.size() - 1).replaceAll(".*[=,]", ""))
                                  .isPresent());
            };
        assertThat(fires).as("%s %s", row.get(0), fact).isTrue();
      }
      assertThat(manual).contains("`" + row.get(0) + "`");
    }
  }

  private static boolean breaks(String key, Settings settings, Rule rule) {
    return IdempotencyKeys.check(key, settings.limits()).issues().contains(rule);
  }
}
