package dev.idemkey.scanner;

import dev.idemkey.core.Printable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words the failures of file access, whose own messages are often only a path. */
public final class Failures {
  private Failures() {}

  /** Returns why it failed, without the file's name. */
  public static String cause(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof FileAlreadyExistsException) {
      return "a file is in the way";
    }
    String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
    return Printable.text(reason == null ? failure.getClass().getSimpleName() : reason);
  }

  /** Returns the file's name, where it is known, and why it failed. */
  public static String describe(IOException failure) {
    return failure instanceof FileSystemException e && e.getFile() != null
        ? Printable.text(e.getFile()) + ": " + cause(failure)
        : cause(failure);
  }
}
