package dev.idemkey.scanner;

import dev.idemkey.core.Settings;
import dev.idemkey.flow.JavaSource;
import dev.idemkey.flow.Mentions;
import dev.idemkey.scanner.text.Decoding;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A file of production code. It keeps the names that the file uses, and not its text. */
public final class CodeFile implements JavaSource {
  private static final int LARGEST_MIB = 32;
  private static final String MARK = "\uFEFF";

  private final ProjectFile file;
  private final Mentions mentions;
  private final @Nullable String editedText;

  private CodeFile(ProjectFile file, byte[] asciiCompatible, @Nullable String editedText) {
    this.file = file;
    this.mentions = Mentions.of(asciiCompatible, asciiCompatible.length, file.settings());
    this.editedText = editedText;
  }

  static CodeFile read(ProjectFile file) throws IOException {
    if (file.size() > (long) LARGEST_MIB << 20) {
      throw new IOException("larger than " + LARGEST_MIB + " MiB, the limit for Java source");
    }
    byte[] bytes = Files.readAllBytes(file.path());
    // Java starts with ASCII, so in UTF-16 a zero stands in its first two characters.
    if (bytes.length > 3 && (bytes[2] == 0 || bytes[3] == 0)) {
      bytes = Decoding.text(bytes, file.tree().encoding()).getBytes(StandardCharsets.UTF_8);
    }
    return new CodeFile(file, bytes, null);
  }

  /** Returns this file as it would be with another text. */
  public CodeFile withText(String text) {
    return new CodeFile(file, text.getBytes(StandardCharsets.UTF_8), text);
  }

  /** Returns how the walk found it. */
  public ProjectFile file() {
    return file;
  }

  @Override
  public Path path() {
    return file.path();
  }

  @Override
  public Settings settings() {
    return file.settings();
  }

  @Override
  public Mentions mentions() {
    return mentions;
  }

  @Override
  public String text() throws IOException {
    return editedText != null ? editedText : savedText();
  }

  /** Returns the text on disk. */
  public String savedText() throws IOException {
    return Decoding.text(Files.readAllBytes(path()), file.tree().encoding());
  }

  /** Returns the text in the file's own encoding, or null if that would change other bytes too. */
  public byte @Nullable [] encoded() throws IOException {
    byte[] saved = Files.readAllBytes(path());
    Charset charset = Decoding.charset(saved, file.tree().encoding());
    String withMark = new String(saved, charset);
    return Arrays.equals(saved, withMark.getBytes(charset))
        ? ((withMark.startsWith(MARK) ? MARK : "") + text()).getBytes(charset)
        : null;
  }
}
