package dev.idemkey.flow.run;

import dev.idemkey.core.KeyNames;
import dev.idemkey.core.Setting;
import dev.idemkey.core.Settings;
import dev.idemkey.flow.source.Spellings;
import dev.idemkey.flow.source.TypeDecl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names that one set of settings gives meaning to. */
public final class Vocabulary {
  private final KeyNames keyNames;
  private final Map<String, Boolean> keys = new HashMap<>();
  private final Map<String, Boolean> spellings = new HashMap<>();
  private final List<Member> keyMethods;
  private final List<Member> retryWrappers;

  /** {@code Type#method:position}, or {@code @Type} with no method. */
  private record Member(String type, String method, int position) {
    static Member parse(String text) {
      String[] parts = text.replace("@", "").split("[#:]", -1);
      return new Member(
          parts[0],
          parts.length > 1 ? parts[1] : "",
          parts.length > 2 ? Integer.parseInt(parts[2]) : 1);
    }

    boolean matches(List<String> types, String name) {
      return method.equals(name)
          && types.stream().anyMatch(other -> other.equals(type) || other.endsWith("." + type));
    }
  }

  Vocabulary(Settings settings) {
    keyNames = settings.keyNames();
    keyMethods = settings.list(Setting.KEY_METHODS).stream().map(Member::parse).toList();
    retryWrappers = settings.list(Setting.RETRY_WRAPPERS).stream().map(Member::parse).toList();
  }

  /** Returns whether a header, variable or method of this name holds a key. */
  public boolean isKey(String name) {
    return keys.computeIfAbsent(name, keyNames::matches);
  }

  /** Returns whether an identifier or a literal names a key, or the header that carries one. */
  public boolean namesKey(String spelling) {
    return spellings.computeIfAbsent(
        spelling,
        text ->
            Spellings.namesKey(text, keyNames)
                || keyMethods.stream().anyMatch(member -> member.method.equals(text)));
  }

  /** Returns the names of the team's own methods that take a key. */
  public static List<String> keyMethodNames(Settings settings) {
    return settings.list(Setting.KEY_METHODS).stream()
        .map(text -> Member.parse(text).method)
        .toList();
  }

  boolean holdsKeyName(String variable) {
    return namesKey(variable) && Spellings.holdsKeyName(variable, keyNames);
  }

  /** Returns the index of the key among the arguments of a team's own method, or -1. */
  int keyPosition(Call call) {
    return keyMethods.isEmpty()
        ? -1
        : keyMethods.stream()
            .filter(
                member ->
                    member.method.equals(call.name()) && member.matches(typesOf(call), call.name()))
            .mapToInt(member -> member.position - 1)
            .findFirst()
            .orElse(-1);
  }

  boolean isRetryWrapper(Call call) {
    return !retryWrappers.isEmpty()
        && retryWrappers.stream()
            .anyMatch(
                member ->
                    member.method.equals(call.name())
                        && member.matches(typesOf(call), call.name()));
  }

  boolean isRetryAnnotation(String type) {
    return retryWrappers.stream().anyMatch(member -> member.matches(List.of(type), ""));
  }

  private static List<String> typesOf(Call call) {
    List<String> types = new ArrayList<>(List.of(call.receiver().lineage));
    TypeDecl declared = call.receiver().type == null ? null : call.receiver().type.decl();
    if (declared != null) {
      declared
          .hierarchy()
          .forEach(type -> type.supertypes().forEach(supertype -> types.add(supertype.name())));
    }
    return types;
  }
}
