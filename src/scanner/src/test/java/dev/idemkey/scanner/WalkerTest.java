package dev.idemkey.scanner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemkey.scanner.fixture.FixtureChecker;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a command cannot stage: files that go while a run is under way. */
class WalkerTest {
  @Test
  void filesThatVanishAreNoFinding(@TempDir Path folder) throws IOException {
    for (String name : List.of("A.java", "B.java", "C.java")) {
      Files.writeString(folder.resolve(name), "class A { String idempotencyKey; }");
    }
    List<ProjectFile> found = new ArrayList<>();
    Walker walker =
        new Walker(
            PathsProject.of(List.of(folder), folder, Map.of(), UTF_8),
            file -> {
              found.add(file);
              assertThat(folder.toFile().listFiles()).allMatch(File::delete);
            });

    assertThat(walker.walkChecked()).isEmpty();
    assertThat(found).hasSize(1);
    assertThat(new CodeBase(found, new AtomicInteger()).findings()).isEmpty();
    ProjectFile gone = found.get(0);
    assertThat(new FixtureChecker().check(gone.path(), gone.settings(), UTF_8).findings())
        .isEmpty();
  }
}
