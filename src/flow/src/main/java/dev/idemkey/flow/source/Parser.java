package dev.idemkey.flow.source;

import dev.idemkey.flow.JavaSource;
import java.util.List;
import java.util.Map;

/**
 * Gives the syntax trees of files. Several are asked for at once, since a compiler is slow to
 * start.
 */
public interface Parser {
  /** Returns those of the files that could be read. */
  Map<JavaSource, Parsed> parse(List<JavaSource> sources);
}
