package dev.idemkey.flow;

import dev.idemkey.core.Settings;
import java.io.IOException;
import java.nio.file.Path;

/** A file of production code, as a host hands it to the analysis. */
public interface JavaSource {
  /** Returns the absolute path. */
  Path path();

  /** Returns the settings that hold for this file. */
  Settings settings();

  /** Returns the names that the file uses. */
  Mentions mentions();

  /** Returns the decoded text, without a byte order mark. Few files are asked for it. */
  String text() throws IOException;
}
