package dev.idemkey.scanner;

import dev.idemkey.core.Printable;
import dev.idemkey.core.SensitiveData;
import dev.idemkey.core.SettingsException;
import dev.idemkey.scanner.text.Decoding;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads and writes a baseline: sorted lines that count findings, and hold no line number. */
final class BaselineFile {
  static final String NAME = "idemkey-baseline.txt";
  private static final String VERSION = "idemkey baseline 1";
  private static final String LEGEND =
      "# Findings that verify accepts: file | rule | count | subject. Written by `baseline`.";
  private static final String SEPARATOR = " | ";

  /** What stays the same of a finding when its lines move. */
  record Identity(String file, String rule, String subject) implements Comparable<Identity> {
    static Identity of(Report.Entry entry, Path folder) {
      return new Identity(
          cell(FileNames.relative(folder, entry.finding().location().file())),
          entry.finding().rule().id(),
          cell(SensitiveData.mask(entry.finding().subject())));
    }

    /** Editors trim lines, so a cell neither starts nor ends with a blank. */
    private static String cell(String text) {
      String cell = Printable.text(text).replace("|", "\\u007c");
      return cell.equals(cell.strip()) && !cell.startsWith("#") ? cell : '"' + cell + '"';
    }

    @Override
    public int compareTo(Identity other) {
      return (file + '\n' + rule + '\n' + subject)
          .compareTo(other.file + '\n' + other.rule + '\n' + other.subject);
    }
  }

  private BaselineFile() {}

  static void write(Path file, Map<Identity, Integer> counts) throws IOException {
    SafeFiles.write(file, text(counts).getBytes(StandardCharsets.UTF_8));
  }

  static Map<Identity, Integer> read(Path file) {
    List<String> lines;
    try {
      lines = Decoding.text(Files.readAllBytes(file), StandardCharsets.UTF_8).lines().toList();
    } catch (IOException e) {
      throw new SettingsException(file + " cannot be read: " + Failures.cause(e));
    }
    Map<Identity, Integer> counts = new TreeMap<>();
    boolean versioned = false;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip();
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      if (!versioned) {
        if (!line.equals(VERSION)) {
          throw broken(file, i + 1, "'" + VERSION + "', the format that this release reads");
        }
        versioned = true;
      } else {
        String[] cells = line.split("\\|", -1);
        if (cells.length != 4 || !cells[2].strip().matches("\\d{1,8}")) {
          throw broken(file, i + 1, "'file | rule | count | subject'");
        }
        Identity identity = new Identity(cells[0].strip(), cells[1].strip(), cells[3].strip());
        counts.merge(identity, Integer.parseInt(cells[2].strip()), Integer::sum);
      }
    }
    return counts;
  }

  private static SettingsException broken(Path file, int line, String expected) {
    return new SettingsException(
        file + ":" + line + ": expected " + expected + "; mend it, or delete it and run baseline");
  }

  private static String text(Map<Identity, Integer> counts) {
    StringBuilder text = new StringBuilder(VERSION + "\n" + LEGEND + "\n");
    counts.forEach(
        (identity, count) ->
            text.append(
                    String.join(
                            SEPARATOR,
                            identity.file,
                            identity.rule,
                            count.toString(),
                            identity.subject)
                        .stripTrailing())
                .append('\n'));
    return text.toString();
  }
}
