package dev.idemkey.flow.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.SourcePositions;
import java.util.List;

/**
 * A file's syntax tree, from whichever compiler the host has. The analysis reads no attribution.
 *
 * @param errors the offsets of syntax errors
 */
public record Parsed(
    CompilationUnitTree tree, SourcePositions positions, String text, List<Integer> errors) {}
