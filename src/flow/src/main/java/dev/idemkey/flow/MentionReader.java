package dev.idemkey.flow;

import dev.idemkey.core.KeyNames;
import dev.idemkey.core.Settings;
import dev.idemkey.flow.run.Vocabulary;
import dev.idemkey.flow.source.Library;
import dev.idemkey.flow.source.Spellings;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/**
 * One pass over the bytes of a Java file. It runs on every file, so it allocates next to nothing.
 */
final class MentionReader {
  private static final int PACKAGE = HashedNames.hash("package");
  private static final int IMPORT = HashedNames.hash("import");
  private static final int EXTENDS = HashedNames.hash("extends");
  private static final int IMPLEMENTS = HashedNames.hash("implements");
  private static final int CLASS = HashedNames.hash("class");
  private static final int INTERFACE = HashedNames.hash("interface");
  private static final int ENUM = HashedNames.hash("enum");
  private static final int RECORD = HashedNames.hash("record");
  private static final HashedNames REPEATING = new HashedNames();
  private static final boolean[] IN_IDENTIFIER = new boolean[256];

  static {
    Stream.of("catch", "for", "while", "forEach", "ActivityInterface")
        .forEach(word -> REPEATING.add(HashedNames.hash(word)));
    for (int c = 0; c < IN_IDENTIFIER.length; c++) {
      IN_IDENTIFIER[c] = c > 127 || c == '_' || c == '$' || Character.isLetterOrDigit(c);
    }
  }

  private final byte[] source;
  private final int length;
  private final KeyNames keyNames;
  private final List<String> ownMethods;
  private final String[] stems;
  private final boolean[] startsStem = new boolean[1024];
  private final Mentions mentions = new Mentions();
  private int depth;
  private int previous;
  private boolean inSupertypes;

  MentionReader(byte[] source, int length, Settings settings) {
    this.source = source;
    this.length = length;
    this.keyNames = settings.keyNames();
    this.ownMethods = Vocabulary.keyMethodNames(settings);
    this.stems = keyNames.stems().toArray(new String[0]);
    for (String stem : stems) {
      startsStem[pair(stem.charAt(0), stem.charAt(Math.min(1, stem.length() - 1)))] = true;
    }
  }

  Mentions read() {
    tokenize();
    mentions.namesKey |= ownMethods.stream().anyMatch(mentions::uses);
    if (!mentions.sdkImports.isEmpty()
        && Library.builtIn().keyedMethods().stream().noneMatch(mentions::uses)) {
      mentions.sdkImports.clear();
    }
    return mentions;
  }

  private void tokenize() {
    boolean byteOrderMark = length >= 3 && source[0] == (byte) 0xef && source[1] == (byte) 0xbb;
    int at = byteOrderMark ? 3 : 0;
    while (at < length) {
      byte c = source[at];
      if (c == ' ') {
        at++;
      } else if (IN_IDENTIFIER[c & 0xff]) {
        at = identifier(at);
      } else if (c == '/') {
        at = comment(at);
      } else if (c == '"' || c == '\'') {
        at = literal(at);
      } else {
        punctuation(c);
        at++;
      }
    }
  }

  private void punctuation(byte c) {
    if (c == '{' || c == '}' || c == ';') {
      depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      inSupertypes = false;
    }
    if (c > ' ') {
      previous = 0;
    }
  }

  private int identifier(int start) {
    int hash = 0;
    int end = start;
    while (end < length && IN_IDENTIFIER[source[end] & 0xff]) {
      hash = HashedNames.extend(hash, source[end++]);
    }
    if (mentions.identifiers.add(hash)) {
      lookForKeyName(start, end);
      mentions.mayRepeat =
          mentions.mayRepeat || REPEATING.contains(hash) || holds("retry", start, end);
    }
    byte next = end < length ? source[end] : 0;
    if (source[start] <= 'Z'
        && next != ' '
        && next != ','
        && next != ')'
        && next != '>'
        && next != ';') {
      mentions.made.add(hash);
    }
    if (inSupertypes) {
      mentions.supertypes.add(hash);
    }
    inSupertypes |= hash == EXTENDS || hash == IMPLEMENTS;
    if (depth == 0) {
      topLevelWord(hash, start, end);
    }
    previous = hash;
    return end;
  }

  private void topLevelWord(int hash, int start, int end) {
    if (previous == CLASS || previous == INTERFACE || previous == ENUM || previous == RECORD) {
      mentions.topLevelTypes.add(text(start, end));
    } else if (hash == PACKAGE) {
      mentions.packageName = text(end, indexOf(';', end)).strip();
    } else if (hash == IMPORT) {
      String imported = text(end, indexOf(';', end)).strip();
      if (Library.builtIn().isKeyedSdk(imported)) {
        mentions.sdkImports.add(imported);
      }
    }
  }

  private int comment(int slash) {
    byte next = slash + 1 < length ? source[slash + 1] : 0;
    int at = slash + 2;
    if (next == '/') {
      while (at < length && source[at] != '\n' && source[at] != '\r') {
        at++;
      }
      return at;
    }
    if (next == '*') {
      do {
        at = indexOf('/', at + 1);
      } while (at < length && source[at - 1] != '*');
      return at + 1;
    }
    return slash + 1;
  }

  private int literal(int open) {
    byte quote = source[open];
    boolean block = isTripleQuote(open);
    int at = open + (block ? 3 : 1);
    while (at < length
        && !(block ? isTripleQuote(at) : (source[at] == quote || source[at] == '\n'))) {
      at += source[at] == '\\' ? 2 : 1;
    }
    lookForKeyName(open, Math.min(at, length));
    return at + (block ? 3 : 1);
  }

  private boolean isTripleQuote(int at) {
    return at + 2 < length && source[at] == '"' && source[at + 1] == '"' && source[at + 2] == '"';
  }

  private void lookForKeyName(int start, int end) {
    for (int at = start; at < end && !mentions.namesKey; at++) {
      if (at + 1 < end && startsStem[pair(source[at], source[at + 1])] && holdsStem(at, end)) {
        mentions.namesKey = Spellings.namesKey(text(start, end), keyNames);
        return;
      }
    }
  }

  /** Returns an index for two letters in either case. */
  private static int pair(int first, int second) {
    return ((first & 31) << 5) | (second & 31);
  }

  private boolean holdsStem(int at, int end) {
    for (String stem : stems) {
      if (startsWith(stem, at, end)) {
        return true;
      }
    }
    return false;
  }

  private boolean holds(String word, int start, int end) {
    for (int at = start; at + word.length() <= end; at++) {
      if ((source[at] | 0x20) == word.charAt(0) && startsWith(word, at, end)) {
        return true;
      }
    }
    return false;
  }

  private boolean startsWith(String word, int at, int end) {
    int matched = 0;
    while (matched < word.length()
        && at + matched < end
        && (source[at + matched] | 0x20) == word.charAt(matched)) {
      matched++;
    }
    return matched == word.length();
  }

  private int indexOf(char wanted, int from) {
    int at = from;
    while (at < length && source[at] != wanted) {
      at++;
    }
    return Math.min(at, length);
  }

  private String text(int start, int end) {
    return new String(source, start, end - start, StandardCharsets.UTF_8);
  }
}
