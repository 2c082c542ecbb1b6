package dev.idemkey.benchmark;

import static dev.idemkey.benchmark.Shell.quote;

import dev.idemkey.core.Rule;
import dev.idemkey.scanner.report.Manual;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times idemkey beside its peers, and prints the rows of the tables in docs/performance.md. */
public final class Benchmark {
  private static final Pattern FIXTURE_FINDING =
      Pattern.compile(
          "\"rule\": \"(\\w+)\",[^{]*?\"file\": \"([^\"]*src/test/[^\"]*)\",\\s*\"line\": (\\d+)");
  private static final String FINDINGS_ARE_FINE = "; [ $? -le 1 ]";

  private final Path peers;
  private final Path work = Path.of(System.getProperty("java.io.tmpdir"), "idemkey-benchmark");
  private final String jar;

  private Benchmark(Path checkout) {
    peers = checkout.resolve("it/benchmark");
    jar = " -jar " + quote(checkout.resolve("src/cli/target/idemkey.jar")) + " ";
  }

  /** Takes the checkout, then the parts to run: all of them if none is named. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Benchmark benchmark = new Benchmark(Path.of(args[0]));
    List<String> parts = List.of(args).subList(1, args.length);
    for (String part :
        parts.isEmpty() ? List.of("cli", "maven", "errorprone", "features") : parts) {
      String[] named = part.split("=", 2);
      switch (named[0]) {
        case "cli" -> benchmark.commandLine();
        case "maven" -> benchmark.maven();
        case "errorprone" ->
            benchmark.errorProne(named.length == 2 ? Path.of(named[1]) : benchmark.library());
        case "features" -> benchmark.features();
        default -> throw new IllegalArgumentException("no such part: " + part);
      }
    }
  }

  private void commandLine() throws IOException, InterruptedException {
    new Shell(Files.createDirectories(work))
        .run("npm install --silent --prefix ast-grep @ast-grep/cli@0.51.1");
    String astGrep = quote(work) + "/ast-grep/node_modules/@ast-grep/cli-*/ast-grep";
    for (Workload workload : List.of(Workload.LARGE, Workload.DENSE)) {
      Path root = workload.in(work, peers);
      List<Double> seconds =
          new Shell(root)
              .medians(
                  "java" + jar + "verify --fail-on never --format json > ../report.json",
                  "$(ls "
                      + astGrep
                      + " | head -1) scan --json=stream -r "
                      + quote(peers.resolve("ast-grep.yml"))
                      + " ."
                      + FINDINGS_ARE_FINE);
      requirePlanted(root, work.resolve("report.json"));
      compare("`idemkey.jar verify`", workload, seconds.get(0), "ast-grep", seconds.get(1));
    }
  }

  private void maven() throws IOException, InterruptedException {
    String base = "rm -rf target */target; mvn -q -B -Dpeers=" + quote(peers) + " validate";
    String goal = " dev.idemkey:idemkey-maven-plugin:" + Manual.version() + ":verify";
    for (Workload workload : List.of(Workload.SMALL, Workload.LARGE)) {
      Path root = workload.in(work, peers);
      List<Double> seconds =
          new Shell(root)
              .medians(
                  base,
                  base + " checkstyle:check pmd:pmd",
                  base + goal + " -Didemkey.failOn=never");
      requirePlanted(root, root.resolve("target/idemkey/idemkey.json"));
      double bare = seconds.get(0);
      compare(
          "`mvn idemkey:verify`, time added",
          workload,
          seconds.get(2) - bare,
          "Checkstyle + PMD",
          seconds.get(1) - bare);
    }
  }

  private Path library() throws IOException, InterruptedException {
    Path project = work.resolve("azure-core");
    if (!Files.exists(project.resolve("pom.xml"))) {
      Workload.unpackSources(Workload.AZURE, project);
      dependOn(project, Workload.AZURE, "com.google.code.findbugs:jsr305:3.0.2");
    }
    return project;
  }

  /** Compiles a Maven project's main sources under Error Prone, with and without our checks. */
  private void errorProne(Path project) throws IOException, InterruptedException {
    Path tools = work.resolve("error-prone");
    dependOn(
        tools,
        "com.google.errorprone:error_prone_core:2.42.0",
        "dev.idemkey:idemkey-errorprone-check:" + Manual.version());
    String classPath =
        "mvn -q -B "
            + Workload.DEPENDENCY_PLUGIN
            + ":build-classpath -Dmdep.outputFile="
            + quote(tools);
    new Shell(tools).run(classPath + "/processors.txt");
    Shell shell = new Shell(project);
    shell.run(
        classPath
            + "/libraries.txt && find src/main/java -name '*.java' ! -name module-info.java > "
            + quote(tools)
            + "/sources.txt");
    List<String> javac = new ArrayList<>(List.of("T=" + quote(tools) + "; javac -d $T/classes"));
    for (String flag : Files.readAllLines(peers.resolve("../../.mvn/jvm.config"))) {
      javac.add("-J" + flag.replace(' ', '='));
    }
    javac.add("-encoding UTF-8 -cp $(cat $T/libraries.txt) @$T/sources.txt");
    javac.add("-processorpath $(cat $T/processors.txt):$(cat $T/libraries.txt)");
    javac.add("-XDcompilePolicy=simple --should-stop=ifError=FLOW");
    javac.add("'-Xplugin:ErrorProne -XepAllErrorsAsWarnings");
    String with = String.join(" ", javac);
    List<String> off =
        Arrays.stream(Rule.values())
            .map(Rule::checkName)
            .filter(Objects::nonNull)
            .distinct()
            .map(check -> " -Xep:" + check + ":OFF")
            .toList();
    List<Double> seconds = shell.medians(with + "'", with + String.join("", off) + "'");
    System.out.printf(
        Locale.ROOT,
        "| Error Prone checks | %s | %.2f s | the same compile without them | %.2f s | %+.1f%% |%n",
        project.getFileName(),
        seconds.get(0),
        seconds.get(1),
        100 * (seconds.get(0) / seconds.get(1) - 1));
  }

  private void features() throws IOException, InterruptedException {
    String verify = "java -Xmx256m" + jar + "verify --fail-on never --format ";
    for (Workload workload : List.of(Workload.SMALL, Workload.LARGE, Workload.DENSE)) {
      Shell shell = new Shell(workload.in(work, peers));
      for (String format : List.of("text", "sarif", "gitlab", "html")) {
        time(shell, "verify --format " + format, verify + format);
      }
      time(shell, "baseline", "java -Xmx256m" + jar + "baseline && rm idemkey-baseline.txt");
      time(shell, "fix --dry-run", "java -Xmx256m" + jar + "fix --dry-run");
    }
    time(
        new Shell(Workload.DENSE_TENFOLD.in(work, peers)), "verify --format text", verify + "text");
    Shell keys = new Shell(Files.createDirectories(work.resolve("million-keys")));
    time(keys, "generate --count 1000000", "java" + jar + "generate --count 1000000 > keys.txt");
    time(keys, "check", "java" + jar + "check < keys.txt");
  }

  private static void dependOn(Path project, String... libraries) throws IOException {
    StringBuilder pom =
        new StringBuilder("<groupId>benchmark</groupId><version>1</version><dependencies>");
    for (String library : libraries) {
      String[] parts = library.split(":", -1);
      pom.append(
          "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version></dependency>"
              .formatted(parts[0], parts[1], parts[2]));
    }
    Workload.writePom(project, pom + "</dependencies>");
  }

  /** A timing counts only if the run found exactly the planted keys. */
  private static void requirePlanted(Path workload, Path report) throws IOException {
    Set<String> found = new HashSet<>();
    for (Matcher finding = FIXTURE_FINDING.matcher(Files.readString(report)); finding.find(); ) {
      found.add(finding.group(2) + ":" + finding.group(3) + " " + finding.group(1));
    }
    if (!found.equals(new HashSet<>(Files.readAllLines(workload.resolve("planted.txt"))))) {
      throw new IllegalStateException(report + " does not hold exactly the planted keys");
    }
  }

  private static void compare(
      String what, Workload workload, double ours, String peer, double theirs) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %.2f s | %s | %.2f s | %.1fx |%n",
        what,
        workload.name(),
        ours,
        peer,
        theirs,
        theirs / ours);
  }

  private static void time(Shell shell, String what, String command)
      throws IOException, InterruptedException {
    System.out.printf(
        Locale.ROOT,
        "| `%s` | %s | %.2f s |%n",
        what,
        shell.folder().getFileName(),
        shell.medians(command).get(0));
  }
}
