package dev.idemkey.scanner;

import dev.idemkey.core.Settings;
import java.nio.file.Path;

/**
 * A regular file that a walk found.
 *
 * @param role {@code CODE}, {@code TEST_DATA}, or {@code OUTSIDE} for any other file
 * @param checked false if it is excluded, or was found only as context
 */
public record ProjectFile(
    Path path, long size, Role role, boolean checked, Settings settings, SourceTree tree) {}
