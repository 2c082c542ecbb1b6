package dev.idemkey.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ProgressTest {
  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aLongScanShowsOnATerminalAndIsThenWiped() throws IOException {
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            Writer.nullWriter(),
            new PrintWriter(err),
            Path.of(""),
            true,
            false);

    new Progress(terminal, () -> "Checking")
        .during(
            () -> {
              while (err.toString().isEmpty()) {
                LockSupport.parkNanos(10_000_000);
              }
              return true;
            });

    assertThat(err.toString()).contains("Checking").endsWith("\r\033[K");
  }
}
