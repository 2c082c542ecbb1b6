package dev.idemkey.scanner;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;

/**
 * A folder or a single file to read. Its paths are absolute and normalised.
 *
 * @param role that of {@code start}; the layout decides for the folders below it
 * @param module the folder that globs may start from, and outside which nothing is written
 * @param overrides the settings that the POM or the command line gives
 * @param encoding for files without a byte order mark
 */
public record SourceTree(
    Path start, Role role, Path module, Map<String, String> overrides, Charset encoding) {}
