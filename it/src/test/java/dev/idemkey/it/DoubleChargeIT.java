package dev.idemkey.it;

import static dev.idemkey.it.Sandbox.CLIENT;
import static dev.idemkey.it.Sandbox.JAR;
import static dev.idemkey.it.Sandbox.JAVA;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the example's client against a payment server on loopback that loses its first answer. */
class DoubleChargeIT {
  @TempDir Path folder;

  @Test
  void theExampleChargesTwiceBeforeTheFixAndOnceAfterIt() throws Exception {
    Sandbox project = Sandbox.withExample(folder);

    List<String> before = keysOfOnePayment(project);
    project.run(JAVA, "-jar", JAR, "fix").assertStatus(0);
    List<String> after = keysOfOnePayment(project);

    // The server charges once for each distinct key.
    assertThat(before).hasSize(2).doesNotHaveDuplicates();
    assertThat(after).hasSize(2).containsOnly(after.get(0));
  }

  private List<String> keysOfOnePayment(Sandbox project) throws Exception {
    Path classes = Files.createTempDirectory(folder, "classes");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-d",
                    classes.toString(),
                    project.folder.resolve(CLIENT).toString()))
        .isZero();
    List<String> keys = Collections.synchronizedList(new ArrayList<>());
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/charges",
        exchange -> {
          keys.add(exchange.getRequestHeaders().getFirst("Idempotency-Key"));
          exchange.sendResponseHeaders(keys.size() == 1 ? 504 : 201, -1);
          exchange.close();
        });
    server.start();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      URI charges =
          new URI(
              "http",
              null,
              server.getAddress().getAddress().getHostAddress(),
              server.getAddress().getPort(),
              "/charges",
              null,
              null);
      Class<?> client = loader.loadClass("shop.PaymentClient");
      client
          .getMethod("charge", long.class)
          .invoke(client.getConstructor(URI.class).newInstance(charges), 500L);
    } finally {
      server.stop(0);
    }
    return keys;
  }
}
