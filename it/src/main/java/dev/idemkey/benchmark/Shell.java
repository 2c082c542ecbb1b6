package dev.idemkey.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs and times whole commands in one folder. */
record Shell(Path folder) {
  private static final int ROUNDS = Integer.parseInt(System.getenv().getOrDefault("RUNS", "5"));

  /** Runs a command that must succeed, and returns its seconds. */
  double run(String command) throws IOException, InterruptedException {
    Path log = Files.createTempFile("idemkey-benchmark", ".log");
    ProcessBuilder builder = new ProcessBuilder("bash", "-c", command).directory(folder.toFile());
    long start = System.nanoTime();
    int status = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    if (status != 0) {
      throw new IOException("failed: " + command + "; its output is in " + log);
    }
    Files.delete(log);
    return seconds;
  }

  /** Returns each command's median. They take turns, after one round that warms the file cache. */
  List<Double> medians(String... commands) throws IOException, InterruptedException {
    double[][] seconds = new double[commands.length][ROUNDS + 1];
    for (int round = 0; round <= ROUNDS; round++) {
      for (int i = 0; i < commands.length; i++) {
        seconds[i][round] = run(commands[i]);
      }
    }
    List<Double> medians = new ArrayList<>();
    for (double[] rounds : seconds) {
      Arrays.sort(rounds, 1, rounds.length);
      medians.add(rounds[1 + ROUNDS / 2]);
    }
    return medians;
  }

  static String quote(Path path) {
    return "'" + path.toString().replace("'", "'\\''") + "'";
  }
}
