package dev.idemkey.cli;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Shows on a terminal that a scan of over two seconds is under way. */
final class Progress {
  private static final long QUIET_MILLIS = 2000;
  private static final long TICK_MILLIS = 200;
  private static final String CLEAR_LINE = "\r\033[K";

  private final Terminal terminal;
  private final Supplier<String> status;
  private final CountDownLatch done = new CountDownLatch(1);
  private boolean shown;

  /** A scan, which may fail to read. */
  interface Work<T> {
    T run() throws IOException;
  }

  Progress(Terminal terminal, Supplier<String> status) {
    this.terminal = terminal;
    this.status = status;
  }

  <T> T during(Work<T> scan) throws IOException {
    if (terminal.interactive()) {
      new Thread(this::tick, "idemkey-progress").start();
    }
    try {
      return scan.run();
    } finally {
      finish();
    }
  }

  private void tick() {
    try {
      for (long wait = QUIET_MILLIS; !done.await(wait, TimeUnit.MILLISECONDS); wait = TICK_MILLIS) {
        show();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void show() {
    if (done.getCount() > 0) {
      shown = true;
      terminal.err().append(CLEAR_LINE + status.get()).flush();
    }
  }

  private synchronized void finish() {
    done.countDown();
    if (shown) {
      terminal.err().append(CLEAR_LINE).flush();
    }
  }
}
