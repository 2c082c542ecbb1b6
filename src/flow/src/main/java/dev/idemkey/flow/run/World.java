package dev.idemkey.flow.run;

import org.jspecify.annotations.Nullable;

/**
 * How the server behaves in one run: every send succeeds, or one fails, and goes on failing.
 *
 * @param failing the send that fails, or null
 * @param throwing whether it throws, as on a timeout, or else returns an error status
 */
record World(@Nullable Step failing, boolean throwing) {
  static final World SUCCESS = new World(null, false);
}
