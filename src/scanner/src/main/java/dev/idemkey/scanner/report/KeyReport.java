package dev.idemkey.scanner.report;

import dev.idemkey.core.FormatMessages;
import dev.idemkey.core.IdempotencyKeys;
import dev.idemkey.core.KeyCheck;
import dev.idemkey.core.KeyLimits;
import dev.idemkey.core.Printable;
import dev.idemkey.core.Rule;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What {@code check} prints: one line for each key. */
public final class KeyReport {
  private KeyReport() {}

  /** Writes the verdict on a key as a JSON object or in words, and returns whether it is valid. */
  public static boolean write(String key, KeyLimits limits, boolean json, Writer out)
      throws IOException {
    KeyCheck check = IdempotencyKeys.check(key, limits);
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
    return check.valid();
  }
}
