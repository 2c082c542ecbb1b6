package dev.idemkey.flow;

import dev.idemkey.core.Settings;
import dev.idemkey.flow.source.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Tells cheaply, without parsing, which names a Java file uses outside its comments. */
public final class Mentions {
  final HashedNames identifiers = new HashedNames();
  final HashedNames supertypes = new HashedNames();
  final HashedNames made = new HashedNames();
  final List<String> topLevelTypes = new ArrayList<>(1);
  final List<String> sdkImports = new ArrayList<>(0);
  String packageName = "";
  boolean namesKey;

  /** Whether it has a catch, a counted loop or a name with "retry" in it. */
  boolean mayRepeat;

  Mentions() {}

  /** Reads the first {@code length} bytes of a source in an encoding that keeps ASCII as it is. */
  public static Mentions of(byte[] source, int length, Settings settings) {
    return new MentionReader(source, length, settings).read();
  }

  /**
   * Returns whether the file may use this identifier; a yes is wrong only if two hashes collide.
   */
  public boolean uses(String identifier) {
    return identifiers.contains(HashedNames.hash(identifier));
  }

  /**
   * Returns whether the identifier may stand in an {@code extends} or {@code implements} clause.
   */
  public boolean inherits(String simpleName) {
    return supertypes.contains(HashedNames.hash(simpleName));
  }

  /** Returns a test for the files that may use an identifier. */
  public static Predicate<JavaSource> using(String identifier) {
    int hash = HashedNames.hash(identifier);
    return source -> source.mentions().identifiers.contains(hash);
  }

  /** Returns whether it may name a type: an import or the package line spells out all its parts. */
  public boolean names(TypeRef type) {
    for (String part : type.name().split("\\.", -1)) {
      if (!uses(part)) {
        return false;
      }
    }
    return true;
  }

  boolean mayHoldKey() {
    return namesKey || !sdkImports.isEmpty();
  }

  /** Returns whether it may make an object of a type, with {@code new} or a static method. */
  boolean makes(String simpleName) {
    return made.contains(HashedNames.hash(simpleName));
  }

  /** Returns the declared package, which is empty for the unnamed one. */
  public String packageName() {
    return packageName;
  }

  /** Returns the simple names of the top-level types. */
  public List<String> topLevelTypes() {
    return topLevelTypes;
  }
}
