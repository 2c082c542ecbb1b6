package dev.idemkey.scanner;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs work on threads that end with it, so that none outlives a run inside Maven or an IDE. */
final class Workers {
  /** Parsers recurse as deep as a file nests. */
  private static final long STACK_BYTES = 64L << 20;

  private Workers() {}

  /** Does the action for each item, on every core. */
  static <T> void forEach(List<T> items, Consumer<T> action) {
    AtomicInteger next = new AtomicInteger();
    Supplier<Boolean> work =
        () -> {
          for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
            action.accept(items.get(i));
          }
          return true;
        };
    List<CompletableFuture<Boolean>> workers = new ArrayList<>();
    while (workers.size() < Math.min(items.size(), Runtime.getRuntime().availableProcessors())) {
      workers.add(start(work));
    }
    for (CompletableFuture<Boolean> worker : workers) {
      await(worker);
    }
  }

  static <T> CompletableFuture<T> start(Supplier<T> work) {
    return CompletableFuture.supplyAsync(
        work,
        task -> {
          Thread thread = new Thread(null, task, "idemkey", STACK_BYTES);
          thread.setDaemon(true);
          thread.start();
        });
  }

  /** Returns the result, or throws what the work threw. */
  static <T> T await(CompletableFuture<T> work) {
    try {
      return work.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
