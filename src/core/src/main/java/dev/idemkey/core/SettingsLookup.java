package dev.idemkey.core;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the settings for a file: the nearest {@code idemkey.properties} above it, overridden. */
public final class SettingsLookup {
  /** The name of the settings file. */
  public static final String FILE_NAME = "idemkey.properties";

  private final Map<String, String> overrides;
  private final Map<Path, Found> byFolder = new ConcurrentHashMap<>();

  /**
   * Settings and where they came from.
   *
   * @param folder the folder of the settings file, or null if there is none
   */
  public record Found(Settings settings, @Nullable Path folder) {}

  /**
   * Takes what the POM, the command line or the compiler options set.
   *
   * @throws SettingsException if one of them is unknown or impossible
   */
  public SettingsLookup(Map<String, String> overrides) {
    this.overrides = Map.copyOf(overrides);
    // A length that they leave open may come from the file, so it cannot contradict them yet.
    Map<String, String> alone = new HashMap<>(overrides);
    alone.putIfAbsent(Setting.MIN_LENGTH.key(), "1");
    alone.putIfAbsent(Setting.MAX_LENGTH.key(), "999999999");
    var unused = new Settings(alone);
  }

  /** Returns the settings for a file. */
  public Settings forFile(Path file) {
    return forFolder(file.toAbsolutePath().normalize().getParent()).settings();
  }

  /** Returns the settings for the files in an absolute folder; null stands above the root. */
  public Found forFolder(@Nullable Path folder) {
    if (folder == null) {
      return new Found(new Settings(overrides), null);
    }
    Found found = byFolder.get(folder);
    if (found == null) {
      Path file = folder.resolve(FILE_NAME);
      found =
          Files.isRegularFile(file) ? new Found(read(file), folder) : forFolder(folder.getParent());
      byFolder.put(folder, found);
    }
    return found;
  }

  private Settings read(Path file) {
    try {
      Properties properties = new Properties();
      properties.load(new StringReader(Files.readString(file).replace("\uFEFF", "")));
      Map<String, String> values = new HashMap<>();
      properties
          .stringPropertyNames()
          .forEach(key -> values.put(key, properties.getProperty(key).stripTrailing()));
      values.putAll(overrides);
      return new Settings(values);
    } catch (IOException e) {
      throw new SettingsException(file + " cannot be read as UTF-8 text: " + e.getMessage());
    } catch (SettingsException | IllegalArgumentException e) {
      throw new SettingsException(file + ": " + e.getMessage());
    }
  }
}
