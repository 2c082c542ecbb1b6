package dev.idemkey.scanner.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Turns bytes into text: by their byte order mark, which is dropped, or else in a given encoding.
 */
public final class Decoding {
  private Decoding() {}

  /** Decodes a stream. */
  public static Reader reader(InputStream bytes, Charset otherwise) throws IOException {
    BOMInputStream in = withoutMark(bytes);
    return new InputStreamReader(in, charset(in, otherwise));
  }

  /** Decodes a file's content. */
  public static String text(byte[] bytes, Charset otherwise) throws IOException {
    try (BOMInputStream in = withoutMark(new ByteArrayInputStream(bytes))) {
      return new String(in.readAllBytes(), charset(in, otherwise));
    }
  }

  /** Returns the encoding that {@link #text} uses. */
  public static Charset charset(byte[] bytes, Charset otherwise) throws IOException {
    return charset(withoutMark(new ByteArrayInputStream(bytes)), otherwise);
  }

  private static Charset charset(BOMInputStream in, Charset otherwise) throws IOException {
    return in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : otherwise;
  }

  /** Returns the stream after its byte order mark, which it can tell. */
  public static BOMInputStream withoutMark(InputStream bytes) throws IOException {
    return BOMInputStream.builder()
        .setInputStream(bytes)
        .setByteOrderMarks(
            ByteOrderMark.UTF_8,
            ByteOrderMark.UTF_16LE,
            ByteOrderMark.UTF_16BE,
            ByteOrderMark.UTF_32LE,
            ByteOrderMark.UTF_32BE)
        .get();
  }
}
