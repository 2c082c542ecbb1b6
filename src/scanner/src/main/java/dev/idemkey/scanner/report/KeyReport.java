package dev.idemkey.scanner.report;

import dev.idemkey.core.FormatMessages;
import dev.idemkey.core.IdempotencyKeys;
import dev.idemkey.core.KeyCheck;
import dev.idemkey.core.KeyLimits;
import dev.idemkey.core.Printable;
import dev.idemkey.core.Rule;
import dev.idemkey.scanner.text.Decoding;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Checks keys for the {@code check} command, and prints one line for each. */
public final class KeyReport {
  private final KeyLimits limits;
  private final boolean json;
  private final Writer out;
  private int checked;
  private int malformed;

  /** Prints JSON objects, or else words. */
  public KeyReport(KeyLimits limits, boolean json, Writer out) {
    this.limits = limits;
    this.json = json;
    this.out = out;
  }

  /** Checks each line. An empty one is an empty key, so that the verdicts stay in step. */
  public void checkLines(InputStream in) throws IOException {
    BufferedReader lines = new BufferedReader(Decoding.reader(in, StandardCharsets.UTF_8));
    for (String key = lines.readLine(); key != null; key = lines.readLine()) {
      check(key);
      if (!lines.ready()) {
        out.flush();
      }
    }
  }

  /** Checks one key. */
  public void check(String key) throws IOException {
    KeyCheck check = IdempotencyKeys.check(key, limits);
    checked++;
    malformed += check.valid() ? 0 : 1;
    if (json) {
      Map<String, Object> verdict = Json.object("valid", check.valid(), "length", check.length());
      verdict.put("issues", check.issues().stream().map(Rule::id).toList());
      verdict.put("unsafeCharacters", check.unsafeCharacters());
      Json.writeLine(verdict, out);
    } else {
      List<String> problems = new ArrayList<>();
      for (Rule rule : check.issues()) {
        problems.add(FormatMessages.problem(rule, check, limits) + " [" + rule.id() + "]");
      }
      out.write(Printable.key(key) + " ");
      out.write(check.valid() ? "is valid\n" : String.join("; ", problems) + "\n");
    }
  }

  /** Returns the number of keys checked. */
  public int checked() {
    return checked;
  }

  /** Returns the number of keys that break a rule. */
  public int malformed() {
    return malformed;
  }
}
