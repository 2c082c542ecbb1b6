package dev.idemkey.flow;

import static dev.idemkey.flow.Sources.retried;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemkey.core.Catalogue;
import dev.idemkey.flow.source.Library;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Puts each word of the catalogue into code, and expects its removal to change the findings. */
class WordsTest {
  private static final String KEYED = "Map.of(\"Idempotency-Key\", DRAW)";
  private static final String SHARED =
      "String key = DRAW; Bank bank; void pay(String order) { bank.pay(order, key); } }";

  private static String inRetry(String fields, String statement) {
    return "class Payments { Bank bank; "
        + fields
        + " void pay(String order) { "
        + retried(statement)
        + " } }";
  }

  /** In a template, {@code $word} stands for the word, and {@code $Word} for it with a capital. */
  private static String template(String list) {
    return switch (list) {
      case "sends", "sends-whole" ->
          inRetry(
              "com.acme.Http http;",
              "http.request(order).header(\"Idempotency-Key\", DRAW).$word(order)");
      case "reads" ->
          inRetry(
              "Api api; interface Api { void $wordIt(String order, String idempotencyKey); }",
              "api.$wordIt(order, DRAW)");
      case "prepares" ->
          inRetry(
              "Api api; interface Api { void $wordIt(String order, Object options); }",
              "api.$wordIt(order, " + KEYED + ")");
      case "stores" ->
          inRetry(
              "com.acme.Shelf shelf;",
              "String key = shelf.find(order); if (key == null) { key = DRAW; shelf.$word(order, key); } bank.pay(order, key)");
      case "forgets" ->
          inRetry(
              "Map<String, String> keys;",
              "keys.$word(order); bank.pay(order, keys.computeIfAbsent(order, any -> DRAW))");
      case "advances" ->
          "class Payments { Bank bank; void pay(com.acme.Jobs jobs) { String key = DRAW; while (true) { bank.pay(jobs.$word(), key); } } }";
      case "redelivers" ->
          "class Payments { Bank bank; void on(String order, com.acme.Ack ack) { try { bank.pay(order, DRAW); } catch (RuntimeException e) { ack.$word(); } } }";

      case "quiet" ->
          inRetry(
              "Api $word; interface Api { void hand(String order, String idempotencyKey); }",
              "$word.hand(order, DRAW)");
      case "quiet-any" ->
          inRetry(
              "$WordApi api; interface $WordApi { void hand(String order, String idempotencyKey); }",
              "api.hand(order, DRAW)");
      case "singleton" -> "@$Word class Payments { " + SHARED;
      case "per-use" -> "@Service @$Word class Payments { " + SHARED;
      case "long-lived" -> "class Payment$Word { " + SHARED;
      case "bean" ->
          "class Wiring { @$Word Object client(com.acme.Builder builder) { return builder.defaultHeader(\"Idempotency-Key\", DRAW); } }";
      case "success" ->
          "class Payments { Bank bank; void pay(String order) { while (true) { if (!bank.pay(order, DRAW).is$Word()) { return; } } } }";
      case "failure" ->
          "class Payments { Bank bank; void pay(String order) { while (true) { if (bank.pay(order, DRAW).is$Word()) { return; } } } }";
      case "outcome" ->
          "class Payments { Bank bank; com.acme.Api api; void pay(String order) { do { bank.pay(order, DRAW); } while (!api.ask$Word(order)); } }";
      case "definite" ->
          inRetry("", "bank.pay(order, DRAW)").replace("RuntimeException", "Http$WordException");
      case "transport" ->
          "class Payments { com.acme.Http http; void pay(String order, List<String> ways) { String key = DRAW; for (String way : ways) { http.request().body(order).with$Word(way).header(\"Idempotency-Key\", key).execute(); } } }";
      case "address" ->
          "class Payments { com.acme.Http http; void tell(String event, String eventId, List<String> all) { for (String to : all) { http.request().body(event).$word(to).header(\"Idempotency-Key\", eventId).execute(); } } }";
      case "sensitive" ->
          "class Payments { Bank bank; void pay(String order, String $word) { bank.pay(order, \"pay-\" + $word); } }";
      case "identifies" ->
          "class Payments { Bank bank; void pay(String order, String order$Word) { bank.pay(order, UUID.nameUUIDFromBytes(order$Word.getBytes()).toString()); } }";
      default -> throw new AssertionError("no template for " + list);
    };
  }

  @Test
  void everyWordChangesAFinding() {
    List<List<String>> libraries = Catalogue.rows("libraries.txt");
    List<List<String>> rows = Catalogue.rows("code-words.txt");
    List<String> idle = new ArrayList<>();
    for (List<String> row : rows) {
      for (String word : row.subList(1, row.size())) {
        String code =
            template(row.get(0))
                .replace("$word", word.equals("new") ? "newOne" : word)
                .replace("newOneIt", "newIt")
                .replace(
                    "$Word", word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1));
        Sources sources =
            new Sources(Map.of("severity.payload_hash", "warning"))
                .file(
                    "app/Payments.java",
                    code.replace(
                        "class Payments {",
                        "class Payments { static final String H = \"Idempotency-Key\";"));
        List<List<String>> without =
            rows.stream()
                .map(
                    other ->
                        other.equals(row)
                            ? Stream.concat(
                                    Stream.of(row.get(0)),
                                    row.stream().skip(1).filter(cell -> !cell.equals(word)))
                                .toList()
                            : other)
                .toList();
        List<String> found = sources.rules();
        if (found.contains("unreadable")
            || found.equals(sources.rules(new Library(libraries, without)))) {
          idle.add(row.get(0) + " " + word + " " + found);
        }
      }
    }
    assertThat(idle).isEmpty();
  }
}
