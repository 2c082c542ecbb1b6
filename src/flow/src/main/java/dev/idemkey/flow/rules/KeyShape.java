package dev.idemkey.flow.rules;

import dev.idemkey.core.Names;
import dev.idemkey.flow.run.Draw;
import dev.idemkey.flow.run.Value;
import dev.idemkey.flow.source.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/**
 * What is provable about the text of a computed key.
 *
 * @param certain characters that it is sure to hold, in no particular place
 */
record KeyShape(long shortest, long longest, String certain) {
  private static final long UNBOUNDED = Integer.MAX_VALUE;
  private static final KeyShape UNKNOWN = new KeyShape(0, UNBOUNDED, "");
  private static final KeyShape UUID = new KeyShape(36, 36, "----");
  private static final Map<String, Integer> DIGEST_BYTES =
      Map.of("md5", 16, "sha1", 20, "sha256", 32, "sha384", 48, "sha512", 64);
  private static final int DEEPEST = 50;

  static KeyShape of(Value value) {
    return of(value, 0);
  }

  private static KeyShape of(Value given, int depth) {
    Value value = given.bare();
    if (depth > DEEPEST) {
      return UNKNOWN;
    }
    return switch (value.kind()) {
      case CONSTANT -> exactly(value.name().codePointCount(0, value.name().length()), value.name());
      case TEXT ->
          value.parts().stream()
              .map(part -> of(part, depth + 1))
              .reduce(exactly(0, ""), KeyShape::followedBy);
      case DRAWN -> drawn(value.draw());
      case COMPUTED ->
          value.parts().isEmpty()
              ? UNKNOWN
              : printedDigest(value)
                  .orElseGet(() -> computed(value, of(value.parts().get(0), depth + 1)));
      default -> value.typeName().equals("java.util.UUID") ? UUID : UNKNOWN;
    };
  }

  private static KeyShape drawn(Draw draw) {
    if (draw.source() == Draw.Source.UUID) {
      return UUID;
    }
    return Syntax.lastName(draw.site().tree()).equals("currentTimeMillis")
        ? exactly(13, "")
        : UNKNOWN;
  }

  /** Returns the shape of a digest in hexadecimal or Base64, whose algorithm fixes its length. */
  private static Optional<KeyShape> printedDigest(Value value) {
    Value last = value.parts().get(value.parts().size() - 1);
    Value digest = value.isDigest() ? value : last;
    boolean hex =
        value.name().contains("Hex")
            || (value.name().equals("toString") && digest.name().startsWith("hash"));
    if (!digest.isDigest() || !(hex || value.name().equals("encodeToString"))) {
      return Optional.empty();
    }
    List<Value> naming = new ArrayList<>(List.of(digest));
    naming.addAll(
        digest.name().equals("digest") || digest.name().startsWith("hash")
            ? digest.parts().get(0).origins()
            : List.of());
    return naming.stream()
        .map(
            part -> DIGEST_BYTES.get(Names.squash(part.name()).replaceFirst("(digestas)?hex$", "")))
        .filter(Objects::nonNull)
        .findFirst()
        .map(
            bytes ->
                hex
                    ? exactly(2L * bytes, "")
                    : new KeyShape((4L * bytes + 2) / 3, (bytes + 2L) / 3 * 4, ""));
  }

  private static KeyShape computed(Value value, KeyShape operand) {
    List<Value> parts = value.parts();
    return switch (value.name()) {
      case "toString", "valueOf" -> parts.size() == 1 ? operand : UNKNOWN;
      case "toUpperCase", "toLowerCase" ->
          new KeyShape(operand.shortest, operand.longest, operand.certain.replaceAll("\\p{L}", ""));
      case "nameUUIDFromBytes" -> UUID;
      case "replace", "replaceAll" ->
          operand.equals(UUID)
                  && parts.size() == 3
                  && "-".equals(parts.get(1).string())
                  && "".equals(parts.get(2).string())
              ? exactly(32, "")
              : UNKNOWN;
      case "left", "right" ->
          parts.size() == 2 && parts.get(1).number() != null
              ? new KeyShape(0, Objects.requireNonNull(parts.get(1).number()), "")
              : UNKNOWN;
      case "substring" -> cut(parts, operand);
      default -> UNKNOWN;
    };
  }

  private static KeyShape cut(List<Value> parts, KeyShape whole) {
    Long from = parts.size() < 2 ? null : parts.get(1).number();
    Long to = parts.size() < 3 ? null : parts.get(2).number();
    if (from == null || (parts.size() > 2 && to == null)) {
      return UNKNOWN;
    }
    return to == null
        ? new KeyShape(Math.max(0, whole.shortest - from), whole.longest - from, "")
        : exactly(to - from, "");
  }

  private static KeyShape exactly(long length, String certain) {
    return new KeyShape(length, length, certain);
  }

  private KeyShape followedBy(KeyShape next) {
    return new KeyShape(
        shortest + next.shortest,
        Math.min(UNBOUNDED, longest + next.longest),
        certain + next.certain);
  }
}
