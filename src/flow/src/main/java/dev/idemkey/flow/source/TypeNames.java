package dev.idemkey.flow.source;

import dev.idemkey.flow.JavaSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Resolves type names by Java's scoping rules, with no class path and without parsing their files.
 */
final class TypeNames {
  private final Program program;
  private final Map<String, List<JavaSource>> homes = new HashMap<>();
  private final Set<String> packages = new HashSet<>();
  private final Map<String, Boolean> inJdk = new HashMap<>();

  TypeNames(Program program, List<? extends JavaSource> sources) {
    this.program = program;
    for (JavaSource source : sources) {
      String packageName = source.mentions().packageName();
      packages.add(packageName);
      for (String type : source.mentions().topLevelTypes()) {
        homes.computeIfAbsent(join(packageName, type), name -> new ArrayList<>(1)).add(source);
      }
    }
  }

  TypeRef resolve(String name, Unit unit, @Nullable TypeDecl inside) {
    int dot = name.indexOf('.');
    if (dot < 0) {
      return simple(name, unit, inside);
    }
    return qualified(
        Character.isUpperCase(name.charAt(0))
            ? simple(name.substring(0, dot), unit, inside).name() + name.substring(dot)
            : name,
        unit);
  }

  @Nullable TypeRef staticOwner(String member, Unit unit) {
    String owner = unit.staticImports.get(member);
    if (owner != null) {
      return qualified(owner, unit);
    }
    for (String wildcard : unit.staticWildcards) {
      TypeRef type = qualified(wildcard, unit);
      JavaSource home = type.home();
      if (home == null
          ? !program.library().roles(wildcard, member).isEmpty()
          : home.mentions().uses(member)) {
        return type;
      }
    }
    return null;
  }

  /** Returns whether an import names something that the project itself declares. */
  boolean isOwn(String imported) {
    for (int dot = imported.lastIndexOf('.'); dot > 0; dot = imported.lastIndexOf('.', dot - 1)) {
      char next = imported.charAt(Math.min(dot + 1, imported.length() - 1));
      if (!Character.isLowerCase(next) && packages.contains(imported.substring(0, dot))) {
        return true;
      }
    }
    return false;
  }

  private TypeRef simple(String name, Unit unit, @Nullable TypeDecl inside) {
    for (TypeDecl type = inside; type != null; type = type.outer()) {
      TypeDecl found =
          type.tree().getSimpleName().contentEquals(name) ? type : type.memberTypes.get(name);
      if (found != null) {
        return found.ref();
      }
    }
    String imported = unit.imports.get(name);
    if (imported != null) {
      return qualified(imported, unit);
    }
    List<String> scopes =
        new ArrayList<>(List.of(unit.source().mentions().packageName(), "java.lang"));
    scopes.addAll(unit.wildcards);
    for (String scope : scopes) {
      TypeRef type = qualified(join(scope, name), unit);
      JavaSource home = type.home();
      if (home == null ? isInJdk(type.name()) : home.mentions().uses(name)) {
        return type;
      }
    }
    return inherited(name, inside)
        .orElseGet(() -> TypeRef.library(join(likeliestLibrary(unit), name)));
  }

  private static Optional<TypeRef> inherited(String name, @Nullable TypeDecl inside) {
    for (TypeDecl type = inside; type != null; type = type.outer()) {
      for (TypeDecl supertype : type.hierarchy()) {
        TypeDecl member = supertype.memberTypes.get(name);
        if (member != null) {
          return Optional.of(member.ref());
        }
      }
    }
    return Optional.empty();
  }

  /** A library's wildcard import does not say what it holds: take one that the catalogue knows. */
  private String likeliestLibrary(Unit unit) {
    return unit.wildcards.stream()
        .filter(scope -> !scope.startsWith("java.") && !packages.contains(scope))
        .max(Comparator.comparingInt(program.library()::knowledgeOf))
        .orElse("");
  }

  private TypeRef qualified(String name, Unit from) {
    for (String top = name;
        !top.isEmpty();
        top = top.substring(0, Math.max(top.lastIndexOf('.'), 0))) {
      List<JavaSource> candidates = homes.get(top);
      if (candidates != null) {
        // Modules may declare the same class; each means its own.
        JavaSource home =
            Collections.max(
                candidates,
                Comparator.comparingInt(
                    other -> sharedFolders(other.path(), from.source().path())));
        return new TypeRef(name, home, () -> program.declaration(home, name), List.of());
      }
    }
    return TypeRef.library(name);
  }

  private boolean isInJdk(String name) {
    return name.startsWith("java.") && inJdk.computeIfAbsent(name, TypeNames::canLoad);
  }

  private static boolean canLoad(String name) {
    try {
      Class.forName(name, false, ClassLoader.getPlatformClassLoader());
      return true;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  private static int sharedFolders(Path one, Path other) {
    int shared = 0;
    while (shared < Math.min(one.getNameCount(), other.getNameCount())
        && one.getName(shared).equals(other.getName(shared))) {
      shared++;
    }
    return shared;
  }

  private static String join(String scope, String name) {
    return scope.isEmpty() ? name : scope + "." + name;
  }
}
