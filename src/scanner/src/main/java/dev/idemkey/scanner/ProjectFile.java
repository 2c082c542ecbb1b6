package dev.idemkey.scanner;

import dev.idemkey.core.Settings;
import java.nio.file.Path;

/**
 * A regular file that a walk found.
 *
 * @param role {@code CODE}, {@code TEST_DATA}, {@code UNCHECKED} or {@code OUTSIDE}
 * @param checked whether it is reported on: code or test data that is neither excluded nor context
 */
public record ProjectFile(
    Path path, long size, Role role, boolean checked, Settings settings, SourceTree tree) {}
