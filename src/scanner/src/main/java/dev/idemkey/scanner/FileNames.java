package dev.idemkey.scanner;

import java.io.File;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Names files with forward slashes, and alike in every locale. Outside a UTF-8 locale {@code
 * Path.toString} garbles names that are not ASCII, while a path's URI keeps their bytes.
 */
public final class FileNames {
  private FileNames() {}

  /** Returns the name of an absolute file, from an absolute folder. */
  public static String relative(Path folder, Path file) {
    if (!file.startsWith(folder) && !file.getRoot().equals(folder.getRoot())) {
      return file.toUri().getPath();
    }
    String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
    if (isPlain(name)) {
      return name;
    }
    List<String> parts = Arrays.asList(name.split("/", -1));
    String[] exact = file.toUri().getPath().split("/", 0);
    for (int i = 1; i <= parts.size() && !parts.get(parts.size() - i).equals(".."); i++) {
      parts.set(parts.size() - i, exact[exact.length - i]);
    }
    return String.join("/", parts);
  }

  /** Returns a relative name as a URI reference. */
  public static String asUri(String name) {
    return URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20").replace("%2F", "/");
  }

  /** Returns the file that {@link #relative} gave this name. */
  static Path resolve(Path folder, String name) {
    return Path.of(URI.create(folder.toUri() + asUri(name))).normalize();
  }

  private static boolean isPlain(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) > '~' || name.charAt(i) == '?') {
        return false;
      }
    }
    return true;
  }
}
