package dev.idemkey.core;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds a provider's limits by its name, its own header or its SDK. */
public final class Providers {
  private static final List<Row> ROWS =
      Catalogue.rows("providers.txt").stream().map(Providers::row).toList();

  private record Row(
      Provider provider, String header, String field, String sdkPackage, List<String> sdkTypes) {
    boolean isNamed(String name) {
      return provider.name().equals(name) || provider.name().startsWith(name + "-");
    }

    boolean covers(String type) {
      return !sdkPackage.isEmpty() && type.startsWith(sdkPackage + ".");
    }

    boolean lists(String type) {
      return covers(type)
          && sdkTypes.stream().anyMatch(simple -> (type + ".").contains("." + simple + "."));
    }
  }

  private Providers() {}

  /** Returns the provider of this name; a family such as {@code square} gets its loosest limits. */
  public static Optional<Provider> named(String name) {
    return loosest(row -> row.isNamed(name));
  }

  /** Returns the provider whose own header this is. */
  public static Optional<Provider> ofHeader(String name) {
    String squashed = Names.squash(name);
    return loosest(row -> !row.header.isEmpty() && row.header.equals(squashed));
  }

  /** Returns the provider to whose SDK a qualified type name belongs. */
  public static Optional<Provider> ofSdkType(String type) {
    return loosest(row -> row.lists(type))
        .or(() -> loosest(row -> row.covers(type) && row.sdkTypes.isEmpty()));
  }

  /** Returns every name that {@link #named} knows, without the families. */
  public static List<String> names() {
    return ROWS.stream().map(row -> row.provider.name()).toList();
  }

  /** Returns the field names that hold a key only for a team that uses this provider. */
  static List<String> fieldsOf(String name) {
    return ROWS.stream()
        .filter(row -> row.isNamed(name) && !row.field.isEmpty())
        .map(Row::field)
        .toList();
  }

  private static Optional<Provider> loosest(Predicate<Row> applies) {
    Provider loosest = null;
    for (Row row : ROWS) {
      if (applies.test(row)) {
        loosest = loosest == null ? row.provider : loosest.loosest(row.provider);
      }
    }
    return Optional.ofNullable(loosest);
  }

  private static Row row(List<String> cells) {
    Map<String, String> facts = new HashMap<>();
    for (String cell : cells.subList(1, cells.size())) {
      int equals = cell.indexOf('=');
      facts.put(cell.substring(0, equals), cell.substring(equals + 1));
    }
    String max = facts.get("max");
    String types = facts.get("types");
    Provider provider =
        new Provider(
            cells.get(0),
            Integer.parseInt(facts.getOrDefault("min", "0")),
            max == null ? Integer.MAX_VALUE : Integer.parseInt(max),
            facts.getOrDefault("alphabet", "").replace("\\s", " "),
            facts.containsKey("uuid"));
    return new Row(
        provider,
        Names.squash(facts.getOrDefault("header", "")),
        facts.getOrDefault("field", ""),
        facts.getOrDefault("sdk", ""),
        types == null ? List.of() : List.of(types.split(",", -1)));
  }
}
