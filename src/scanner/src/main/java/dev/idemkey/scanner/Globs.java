package dev.idemkey.scanner;

import dev.idemkey.core.Setting;
import dev.idemkey.core.Settings;
import dev.idemkey.core.SettingsException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * The globs of {@code includes} or {@code excludes}. As in {@code .gitignore}, one without a slash
 * matches at any depth, and one that matches a folder matches all that it holds.
 */
final class Globs {
  private final List<Pattern> patterns = new ArrayList<>();

  Globs(Settings settings, Setting setting) {
    for (String glob : settings.list(setting)) {
      try {
        patterns.add(Pattern.compile(regex(glob), Pattern.DOTALL));
      } catch (PatternSyntaxException e) {
        throw new SettingsException(
            "setting " + setting.key() + " holds '" + glob + "', whose braces do not pair up");
      }
    }
  }

  /** Returns whether a glob matches the file's path from any of the given folders. */
  boolean match(Path file, List<Path> folders) {
    for (Pattern pattern : patterns) {
      for (Path folder : folders) {
        if (pattern.matcher(FileNames.relative(folder, file)).matches()) {
          return true;
        }
      }
    }
    return false;
  }

  private static String regex(String typed) {
    String glob = typed.replace('\\', '/').replaceAll("/+$", "");
    glob = glob.contains("/") ? glob.replaceFirst("^\\.?/", "") : "**/" + glob;
    StringBuilder regex = new StringBuilder();
    for (int i = 0; i < glob.length(); i++) {
      char c = glob.charAt(i);
      if (glob.startsWith("**", i)) {
        boolean folders = glob.startsWith("**/", i);
        regex.append(folders ? "(?:.*/)?" : ".*");
        i += folders ? 2 : 1;
      } else {
        regex.append(
            switch (c) {
              case '*' -> "[^/]*";
              case '?' -> "[^/]";
              case '{' -> "(?:";
              case ',' -> "|";
              case '}' -> ")";
              default -> c < 128 && !Character.isLetterOrDigit(c) ? "\\" + c : String.valueOf(c);
            });
      }
    }
    return regex.append("(?:/.*)?").toString();
  }
}
