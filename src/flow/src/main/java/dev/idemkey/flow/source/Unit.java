package dev.idemkey.flow.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import dev.idemkey.flow.JavaSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A parsed file with its imports and types. */
public final class Unit {
  final Map<String, String> imports = new HashMap<>();
  final List<String> wildcards = new ArrayList<>();
  final Map<String, String> staticImports = new HashMap<>();
  final List<String> staticWildcards = new ArrayList<>();
  final List<TypeDecl> types = new ArrayList<>();
  private final Map<ClassTree, TypeDecl> localTypes = new HashMap<>();
  private final Program program;
  private final JavaSource source;
  private final Parsed parsed;

  Unit(Program program, JavaSource source, Parsed parsed) {
    this.program = program;
    this.source = source;
    this.parsed = parsed;
    for (ImportTree line : parsed.tree().getImports()) {
      Tree imported = line.getQualifiedIdentifier();
      String name = Syntax.lastName(imported);
      String owner =
          imported instanceof MemberSelectTree select
              ? Syntax.dottedName(select.getExpression())
              : "";
      if (name.equals("*")) {
        (line.isStatic() ? staticWildcards : wildcards).add(owner);
      } else {
        imports.put(name, owner + "." + name);
        if (line.isStatic()) {
          staticImports.put(name, owner);
        }
      }
    }
    for (Tree declaration : parsed.tree().getTypeDecls()) {
      if (declaration instanceof ClassTree type) {
        types.add(new TypeDecl(this, null, type, null));
      }
    }
  }

  /** Returns the file. */
  public JavaSource source() {
    return source;
  }

  /** Returns the tree and text. */
  public Parsed parsed() {
    return parsed;
  }

  /** Returns the top-level and member types, outer ones first. */
  List<TypeDecl> allTypes() {
    List<TypeDecl> all = new ArrayList<>(types);
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).memberTypes.values());
    }
    return all;
  }

  /** Returns the one declaration of a local class, or of an anonymous one with its supertype. */
  public TypeDecl localType(TypeDecl outer, ClassTree tree, @Nullable Tree supertype) {
    return localTypes.computeIfAbsent(tree, body -> new TypeDecl(this, outer, body, supertype));
  }

  /** Returns whether another file lies under the same source root, and so in one application. */
  public boolean sharesModuleWith(JavaSource other) {
    Path root = source.path().getParent();
    for (int depth = source.mentions().packageName().split("\\.", -1).length;
        depth > 0 && root != null;
        depth--) {
      root = root.getParent();
    }
    return root == null || other.path().startsWith(root);
  }

  /** Returns whether the file imports this simple name. */
  public boolean imports(String name) {
    return imports.containsKey(name);
  }

  Program program() {
    return program;
  }
}
