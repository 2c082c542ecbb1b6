package dev.idemkey.flow.source;

import dev.idemkey.core.Catalogue;
import dev.idemkey.core.Names;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The catalogue's knowledge of libraries and of telling names, ready for look-up. */
public final class Library {

  private static final Library BUILT_IN =
      new Library(Catalogue.rows("libraries.txt"), Catalogue.rows("code-words.txt"));

  private final List<Entry> entries = new ArrayList<>();
  private final Set<String> keyedSdks = new LinkedHashSet<>();
  private final Set<String> keyedMethods = new HashSet<>();
  private final Map<String, Set<Word>> listsByWord = new HashMap<>();
  private final Map<String, List<Entry>> entriesByType = new ConcurrentHashMap<>();
  private final Map<String, Matches> matchesByName = new ConcurrentHashMap<>();

  /** The lists on which the parts of a name stand. */
  private record Matches(Set<Word> first, Set<Word> any, Set<Word> ending, Set<Word> whole) {}

  private record Entry(Role role, String type, List<String> methods) {
    boolean covers(String name) {
      return Character.isUpperCase(type.charAt(0))
          ? name.equals(type) || name.endsWith("." + type)
          : isWithin(name, type);
    }

    boolean lists(String method) {
      for (String listed : methods) {
        if (listed.endsWith("*")
            ? method.regionMatches(0, listed, 0, listed.length() - 1)
            : listed.equals(method)) {
          return true;
        }
      }
      return methods.isEmpty();
    }
  }

  /** Takes the rows of {@code libraries.txt} and {@code code-words.txt}. */
  public Library(List<List<String>> libraryRows, List<List<String>> wordRows) {
    for (List<String> row : libraryRows) {
      Role role = Role.valueOf(constantName(row.get(0)));
      entries.add(new Entry(role, row.get(1), row.subList(2, row.size())));
      if (role.compareTo(Role.KEY_SETTER) >= 0) {
        keyedSdks.add(row.get(1));
        keyedMethods.addAll(row.subList(2, row.size()));
      }
    }
    for (List<String> row : wordRows) {
      Word list = Word.valueOf(constantName(row.get(0)));
      for (String word : row.subList(1, row.size())) {
        listsByWord.computeIfAbsent(word, any -> EnumSet.noneOf(Word.class)).add(list);
      }
    }
  }

  /** Returns what the catalogue holds. */
  public static Library builtIn() {
    return BUILT_IN;
  }

  /** Returns the roles of a method of a qualified type, with those of the type as a whole. */
  public Set<Role> roles(String type, String method) {
    Set<Role> roles = EnumSet.noneOf(Role.class);
    for (Entry entry :
        entriesByType.computeIfAbsent(
            type, name -> entries.stream().filter(entry -> entry.covers(name)).toList())) {
      if (entry.lists(method)) {
        roles.add(entry.role);
      }
    }
    return roles;
  }

  /** Returns whether a qualified type as a whole has this role. */
  public boolean is(Role role, String type) {
    return roles(type, "").contains(role);
  }

  /** Returns whether a name belongs to an SDK that can send a key without the code naming one. */
  public boolean isKeyedSdk(String name) {
    for (String sdk : keyedSdks) {
      if (isWithin(name, sdk)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the types that have a role. */
  List<String> types(Role role) {
    return entries.stream().filter(entry -> entry.role == role).map(Entry::type).toList();
  }

  /** Returns the names of those SDKs' methods that take or draw a key. */
  public Set<String> keyedMethods() {
    return keyedMethods;
  }

  /** Returns how many entries lie in a package or cover it. */
  int knowledgeOf(String packageName) {
    return (int)
        entries.stream()
            .filter(entry -> isWithin(entry.type, packageName) || isWithin(packageName, entry.type))
            .count();
  }

  /** Returns whether a name's first word is on the list. */
  public boolean starts(Word list, String name) {
    return matchesOf(name).first.contains(list);
  }

  /** Returns whether a name ends in words that, run together, are on the list. */
  public boolean ends(Word list, String name) {
    return matchesOf(name).ending.contains(list);
  }

  /** Returns whether any word of a name is on the list. */
  public boolean has(Word list, String name) {
    return matchesOf(name).any.contains(list);
  }

  /** Returns whether the whole name is on the list. */
  public boolean lists(Word list, String name) {
    return matchesOf(name).whole.contains(list);
  }

  private Matches matchesOf(String name) {
    Matches known = matchesByName.get(name);
    if (known == null) {
      // A class of statuses is a word too, as in is2xxSuccessful.
      List<String> words =
          Names.words(name.contains("xx") ? name.replaceFirst("\\dxx", " $0") : name);
      Set<Word> any = EnumSet.noneOf(Word.class);
      Set<Word> ending = EnumSet.noneOf(Word.class);
      String tail = "";
      for (int i = words.size() - 1; i >= 0; i--) {
        tail = words.get(i).concat(tail);
        any.addAll(listsOf(words.get(i)));
        ending.addAll(listsOf(tail));
      }
      known = new Matches(listsOf(words.isEmpty() ? "" : words.get(0)), any, ending, listsOf(tail));
      matchesByName.put(name, known);
    }
    return known;
  }

  private Set<Word> listsOf(String word) {
    return listsByWord.getOrDefault(word, Set.of());
  }

  private static boolean isWithin(String name, String prefix) {
    return name.startsWith(prefix)
        && (name.length() == prefix.length() || name.charAt(prefix.length()) == '.');
  }

  private static String constantName(String cell) {
    return cell.toUpperCase(Locale.ROOT).replace('-', '_');
  }
}
