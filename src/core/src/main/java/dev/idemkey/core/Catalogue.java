package dev.idemkey.core;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads the text files that hold what idemkey knows about names, libraries and providers. */
public final class Catalogue {
  private Catalogue() {}

  /** Returns a file's rows, split at blanks, without its comments and empty lines. */
  public static List<List<String>> rows(String fileName) {
    try (InputStream in =
        Objects.requireNonNull(Catalogue.class.getResourceAsStream(fileName), fileName)) {
      List<List<String>> rows = new ArrayList<>();
      for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
        List<String> cells = new ArrayList<>(Arrays.asList(line.strip().split(" ", -1)));
        cells.removeAll(List.of(""));
        if (!cells.isEmpty() && !line.startsWith("#")) {
          rows.add(List.copyOf(cells));
        }
      }
      return rows;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a file whose rows each add words to the list that their first cell names. */
  public static Map<String, List<String>> lists(String fileName) {
    Map<String, List<String>> lists = new LinkedHashMap<>();
    for (List<String> row : rows(fileName)) {
      lists
          .computeIfAbsent(row.get(0), name -> new ArrayList<>())
          .addAll(row.subList(1, row.size()));
    }
    return lists;
  }
}
