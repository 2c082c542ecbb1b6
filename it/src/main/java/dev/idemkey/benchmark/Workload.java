package dev.idemkey.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.UUID;

/**
 * A Maven reactor of published Java source and seeded fixtures. One key in fifty is malformed, and
 * {@code planted.txt} lists those.
 *
 * @param keyed the share of the fixtures that hold a key
 */
record Workload(String name, List<String> libraries, int fixtures, double keyed) {
  static final String AZURE = "com.azure:azure-core:1.58.1";
  static final Workload SMALL = new Workload("small", List.of(AZURE), 200, 0.2);
  static final Workload LARGE =
      new Workload(
          "large",
          List.of(
              AZURE,
              "com.stripe:stripe-java:31.1.0",
              "org.apache.iceberg:iceberg-core:1.12.0",
              "org.apache.hadoop:hadoop-common:3.5.0",
              "org.springframework:spring-web:7.1.0"),
          20_000,
          0.05);
  static final Workload DENSE = new Workload("dense", List.of(), 20_000, 1);
  static final Workload DENSE_TENFOLD = new Workload("dense-tenfold", List.of(), 200_000, 1);

  static final String DEPENDENCY_PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1";
  private static final String PARENT = "<groupId>benchmark</groupId><version>1</version>";
  private static final List<String> WORDS =
      List.of("amber", "basket", "copper", "delta", "ember", "fjord", "garnet", "harbor", "indigo");

  /** Writes the workload under a folder, unless it is there, and returns its root. */
  Path in(Path folder, Path peers) throws IOException, InterruptedException {
    Path root = folder.resolve(name);
    if (Files.exists(root.resolve("planted.txt"))) {
      return root;
    }
    List<String> modules = new ArrayList<>();
    for (String library : libraries) {
      String module = library.split(":", -1)[1];
      modules.add(module);
      unpackSources(library, root.resolve(module));
    }
    if (modules.isEmpty()) {
      modules.add("orders");
    }
    StringBuilder listed = new StringBuilder();
    for (String module : modules) {
      writePom(
          root.resolve(module),
          "<parent>" + PARENT + "<artifactId>" + name + "</artifactId></parent>");
      listed.append("<module>").append(module).append("</module>");
    }
    String build = Files.readString(peers.resolve("peers-build.xml"));
    writePom(root, PARENT + "<packaging>pom</packaging><modules>" + listed + "</modules>" + build);
    Files.write(root.resolve("planted.txt"), writeFixtures(root, modules));
    return root;
  }

  static void unpackSources(String library, Path module) throws IOException, InterruptedException {
    new Shell(Files.createDirectories(module))
        .run(
            "mvn -q -B "
                + DEPENDENCY_PLUGIN
                + ":copy -DoutputDirectory=. -Dartifact="
                + library
                + ":jar:sources"
                + " && mkdir -p src/main/java && cd src/main/java && jar xf ../../../*-sources.jar"
                + " && find . -type f ! -name '*.java' -delete && rm ../../../*-sources.jar");
  }

  static void writePom(Path module, String body) throws IOException {
    write(
        module.resolve("pom.xml"),
        "<project><modelVersion>4.0.0</modelVersion><artifactId>%s</artifactId>%s</project>%n"
            .formatted(module.getFileName(), body));
  }

  private List<String> writeFixtures(Path root, List<String> modules) throws IOException {
    Random random = new Random(1);
    List<String> planted = new ArrayList<>();
    for (int number = 0; number < fixtures; number++) {
      boolean yaml = number % 4 == 0;
      String file =
          String.format(
              Locale.ROOT,
              "%s/src/test/resources/set%d/order%d.%s",
              modules.get(number % modules.size()),
              number / 500,
              number,
              yaml ? "yaml" : "json");
      String key = new UUID(random.nextLong(), random.nextLong()).toString();
      boolean hasKey = random.nextDouble() < keyed;
      int fault = hasKey ? random.nextInt(100) : -1;
      if (fault == 0 || fault == 1) {
        key = fault == 0 ? "k" + key.substring(0, 7) : key.replace('-', '/');
        planted.add(
            file + ":" + (yaml ? 5 : 6) + " " + (fault == 0 ? "too_short" : "unsafe_characters"));
      }
      write(
          root.resolve(file),
          exchange(yaml, number, hasKey ? "Idempotency-Key" : "Trace", key, random));
    }
    return planted;
  }

  private static String exchange(
      boolean yaml, int number, String header, String value, Random random) {
    List<String> items = new ArrayList<>();
    for (int left = random.nextInt(5, 45); left > 0; left--) {
      String note = String.join(" ", random.ints(8, 0, WORDS.size()).mapToObj(WORDS::get).toList());
      items.add(
          String.format(
              Locale.ROOT,
              yaml
                  ? "      - sku: sku-%d\n        quantity: %d\n        note: %s"
                  : "        {\n          \"sku\": \"sku-%d\",\n          \"quantity\": %d,\n          \"note\": \"%s\"\n        }",
              random.nextInt(1_000_000),
              random.nextInt(1, 9),
              note));
    }
    String form =
        yaml
            ? """
              request:
                method: POST
                path: /orders/%d
                headers:
                  %s: %s
                body:
                  items:
              %s
              response:
                status: 201
              """
            : """
              {
                "request": {
                  "method": "POST",
                  "path": "/orders/%d",
                  "headers": {
                    "%s": "%s"
                  },
                  "body": {
                    "items": [
              %s
                    ]
                  }
                },
                "response": { "status": 201 }
              }
              """;
    return String.format(
        Locale.ROOT, form, number, header, value, String.join(yaml ? "\n" : ",\n", items));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
