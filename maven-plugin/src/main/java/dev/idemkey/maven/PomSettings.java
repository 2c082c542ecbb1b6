package dev.idemkey.maven;

import dev.idemkey.core.Setting;
import dev.idemkey.core.SettingsException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * A module's settings. Each of these overrides those before it: the POM's {@code idemkey.*}
 * properties, the plugin's configuration, the execution's, and {@code -Didemkey.*}.
 */
final class PomSettings {
  private static final String PLUGIN = "dev.idemkey:idemkey-maven-plugin";
  private static final String PREFIX = "idemkey.";
  private static final Set<String> OF_OTHER_GOALS =
      Set.of("key", "keys", "keyFile", "count", "rule", "dryRun");

  private final Map<String, String> values = new HashMap<>();
  private final boolean skipped;

  PomSettings(MavenProject module, MavenSession session, MojoExecution running) {
    add(module.getProperties());
    Plugin plugin = module.getPlugin(PLUGIN);
    if (plugin == null && module.getPluginManagement() != null) {
      plugin = module.getPluginManagement().getPluginsAsMap().get(PLUGIN);
    }
    if (plugin != null) {
      add((Xpp3Dom) plugin.getConfiguration());
      PluginExecution execution = executionOf(plugin, running);
      add(execution == null ? null : (Xpp3Dom) execution.getConfiguration());
    }
    add(session.getSystemProperties());
    add(session.getUserProperties());
    values.keySet().removeAll(OF_OTHER_GOALS);
    String skip = Objects.requireNonNullElse(values.remove("skip"), "false").strip();
    skipped = skip.equalsIgnoreCase("true");
    if (!skipped && !skip.equalsIgnoreCase("false")) {
      throw new SettingsException("setting skip must be true or false, not '" + skip + "'");
    }
  }

  /** Returns the values by their names in {@code idemkey.properties}, not yet checked. */
  Map<String, String> values() {
    return Map.copyOf(values);
  }

  boolean skipped() {
    return skipped;
  }

  /** A direct call takes the settings of the bound check, so that both find the same. */
  private static @Nullable PluginExecution executionOf(Plugin plugin, MojoExecution running) {
    PluginExecution bound = null;
    for (PluginExecution execution : plugin.getExecutions()) {
      if (execution.getId().equals(running.getExecutionId())) {
        return execution;
      }
      if (bound == null && execution.getGoals().contains("verify")) {
        bound = execution;
      }
    }
    return bound;
  }

  private void add(Properties properties) {
    for (String name : properties.stringPropertyNames()) {
      // POMs keep the plugin's own version in a property such as idemkey.version.
      if (name.startsWith(PREFIX) && !name.toLowerCase(Locale.ROOT).endsWith("version")) {
        values.put(name.substring(PREFIX.length()), properties.getProperty(name));
      }
    }
  }

  private void add(@Nullable Xpp3Dom configuration) {
    if (configuration == null) {
      return;
    }
    for (Xpp3Dom setting : configuration.getChildren()) {
      if (Setting.SEVERITY_PREFIX.equals(setting.getName() + ".") && setting.getValue() == null) {
        for (Xpp3Dom rule : setting.getChildren()) {
          values.put(Setting.SEVERITY_PREFIX + rule.getName(), text(rule));
        }
      } else if (!text(setting).isEmpty()) {
        values.put(setting.getName(), text(setting));
      }
    }
  }

  private static String text(Xpp3Dom element) {
    List<String> items = new ArrayList<>();
    for (Xpp3Dom item : element.getChildren()) {
      items.add(text(item));
    }
    return items.isEmpty()
        ? Objects.requireNonNullElse(element.getValue(), "")
        : String.join(",", items);
  }
}
