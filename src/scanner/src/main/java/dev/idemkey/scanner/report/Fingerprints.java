package dev.idemkey.scanner.report;

import dev.idemkey.core.Finding;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** Gives each finding of a report a name of its own, which stays when its lines move. */
final class Fingerprints {
  private final Map<String, Integer> seen = new HashMap<>();

  String next(String file, Finding finding) {
    String identity = file + '\n' + finding.rule().id() + '\n' + finding.subject();
    String numbered = identity + '\n' + seen.merge(identity, 1, Integer::sum);
    return UUID.nameUUIDFromBytes(numbered.getBytes(StandardCharsets.UTF_8)).toString();
  }
}
