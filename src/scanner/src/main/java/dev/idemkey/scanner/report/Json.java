package dev.idemkey.scanner.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes maps, lists, strings, integers and booleans as JSON that is safe to show anywhere. */
final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private Json() {}

  /**
   * Returns an object with its members in the given order: a name, its value, a name, and so on.
   */
  static Map<String, Object> object(Object... members) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < members.length; i += 2) {
      object.put((String) members[i], members[i + 1]);
    }
    return object;
  }

  /** Writes a value over many lines. */
  static void writeDocument(Object value, Writer out) throws IOException {
    DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
    write(
        value,
        printer(Separators.Spacing.NONE).withArrayIndenter(indenter).withObjectIndenter(indenter),
        out);
  }

  /** Writes a value on one line. */
  static void writeLine(Object value, Writer out) throws IOException {
    write(
        value,
        printer(Separators.Spacing.AFTER).withArrayIndenter(null).withObjectIndenter(null),
        out);
  }

  private static DefaultPrettyPrinter printer(Separators.Spacing afterComma) {
    return new DefaultPrettyPrinter(
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withObjectEntrySpacing(afterComma)
            .withArrayValueSpacing(afterComma)
            .withArrayEmptySeparator(""));
  }

  private static void write(Object value, DefaultPrettyPrinter printer, Writer out)
      throws IOException {
    try (JsonGenerator json = FACTORY.createGenerator(out)) {
      write(value, json.setPrettyPrinter(printer));
    }
    out.write('\n');
  }

  private static void write(Object value, JsonGenerator json) throws IOException {
    if (value instanceof Map<?, ?> object) {
      json.writeStartObject();
      for (Map.Entry<?, ?> member : object.entrySet()) {
        json.writeFieldName((String) member.getKey());
        write(member.getValue(), json);
      }
      json.writeEndObject();
    } else if (value instanceof Iterable<?> array) {
      json.writeStartArray();
      for (Object element : array) {
        write(element, json);
      }
      json.writeEndArray();
    } else {
      json.writeObject(value);
    }
  }
}
