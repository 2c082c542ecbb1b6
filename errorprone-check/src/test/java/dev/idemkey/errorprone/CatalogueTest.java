package dev.idemkey.errorprone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemkey.core.Catalogue;
import dev.idemkey.errorprone.Cases.Source;
import dev.idemkey.flow.FlowAnalysis;
import dev.idemkey.flow.source.Library;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Takes each entry out of the catalogue in turn, and expects some case to notice. */
class CatalogueTest {
  private final List<List<String>> rows = Catalogue.rows("libraries.txt");
  private final List<List<String>> words = Catalogue.rows("code-words.txt");

  @Test
  void everyLibraryEntryChangesAFinding() throws IOException {
    List<Source> cases = Cases.all();
    List<String> idle = new ArrayList<>();
    for (List<String> row : rows) {
      for (String method : row.size() == 2 ? List.of("") : row.subList(2, row.size())) {
        List<Source> users =
            cases.stream().filter(source -> mayUse(source, row.get(1), method)).toList();
        List<String> found = Cases.marks(FlowAnalysis.run(users, without(row, method)).findings());
        if (Set.copyOf(found).equals(Set.copyOf(Cases.expected(users)))) {
          idle.add(row.get(0) + " " + row.get(1) + " " + method);
        }
      }
    }
    assertThat(idle).isEmpty();
  }

  private static boolean mayUse(Source source, String type, String method) {
    String[] parts = type.split("\\.", -1);
    boolean namesType =
        type.equals("java.lang.String")
            || source.mentions().uses(parts[parts.length - 1])
            || (type.startsWith("java.")
                && Character.isLowerCase(parts[parts.length - 1].charAt(0)));
    return namesType && source.text().contains(method.replace("*", ""));
  }

  private Library without(List<String> row, String method) {
    List<List<String>> others = new ArrayList<>(rows);
    others.remove(row);
    if (row.size() > 3) {
      others.add(row.stream().filter(cell -> !cell.equals(method)).toList());
    }
    return new Library(others, words);
  }
}
