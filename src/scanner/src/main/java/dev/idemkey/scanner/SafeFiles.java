package dev.idemkey.scanner;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;

/** Writes files so that a reader, or a run that is cut short, sees the old content or the new. */
public final class SafeFiles {
  private static final String PENDING = ".idemkey-pending";

  private SafeFiles() {}

  /**
   * Replaces a file and keeps its mode and owner. A link in its place is replaced, not followed.
   */
  public static void write(Path file, byte[] content) throws IOException {
    // One name for each folder, so that the next write clears up after one that was killed.
    Path pending = file.resolveSibling(PENDING);
    Files.deleteIfExists(pending);
    try {
      Files.createFile(pending);
      PosixFileAttributeView view =
          Files.getFileAttributeView(pending, PosixFileAttributeView.class);
      try (var out = Files.newOutputStream(pending, StandardOpenOption.WRITE)) {
        // Before the content, which may be private; an open stream writes whatever the mode is.
        if (view != null && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
          copy(Files.readAttributes(file, PosixFileAttributes.class), view);
        }
        out.write(content);
      }
      Files.move(pending, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(pending);
    }
  }

  /** Fails if the user may not replace the file. */
  public static void checkReplaceable(Path file) throws IOException {
    if (!Files.isWritable(file.resolveSibling("."))) {
      throw new AccessDeniedException(file.toString());
    }
  }

  /** Returns whether a killed run left this file behind. */
  static boolean isPending(String path) {
    return path.endsWith(PENDING);
  }

  private static void copy(PosixFileAttributes from, PosixFileAttributeView to) throws IOException {
    to.setPermissions(from.permissions());
    try {
      to.setGroup(from.group());
      to.setOwner(from.owner());
    } catch (IOException notPermitted) {
      // Only root may give a file away. For anyone else it becomes theirs, as in an editor.
    }
  }
}
