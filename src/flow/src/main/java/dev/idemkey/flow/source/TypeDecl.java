package dev.idemkey.flow.source;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class, interface, record or enum of the project, with its members by name. */
public final class TypeDecl {
  final Map<String, TypeDecl> memberTypes = new LinkedHashMap<>();
  private final Map<String, FieldDecl> fields = new LinkedHashMap<>();
  private final List<MethodDecl> methods = new ArrayList<>();
  private final Map<String, List<MethodDecl>> methodsByName = new HashMap<>();
  private final Map<String, TypeRef> resolved = new HashMap<>();
  private final Map<@Nullable Tree, @Nullable TypeRef> resolvedTrees = new HashMap<>();
  private final List<Tree> supertypeTrees = new ArrayList<>();
  private final Set<String> annotations = new HashSet<>();
  private final Unit unit;
  private final @Nullable TypeDecl outer;
  private final ClassTree tree;
  private final TypeRef ref;
  private @Nullable List<TypeDecl> hierarchy;
  private @Nullable Set<String> assignedLater;

  TypeDecl(Unit unit, @Nullable TypeDecl outer, ClassTree tree, @Nullable Tree anonymousSupertype) {
    this.unit = unit;
    this.outer = outer;
    this.tree = tree;
    String prefix = outer == null ? unit.source().mentions().packageName() : outer.ref.name();
    this.ref =
        new TypeRef(
            (prefix.isEmpty() ? "" : prefix + ".") + tree.getSimpleName(),
            unit.source(),
            () -> this,
            List.of());
    tree.getModifiers()
        .getAnnotations()
        .forEach(annotation -> annotations.add(Syntax.lastName(annotation.getAnnotationType())));
    Tree superclass = anonymousSupertype == null ? tree.getExtendsClause() : anonymousSupertype;
    if (superclass != null) {
      supertypeTrees.add(superclass);
    }
    supertypeTrees.addAll(tree.getImplementsClause());
    for (Tree member : tree.getMembers()) {
      if (member instanceof VariableTree field) {
        fields.put(field.getName().toString(), new FieldDecl(this, field));
      } else if (member instanceof MethodTree method
          && !isImplicitConstructor(method)
          && !hasSyntaxError(method)) {
        methods.add(new MethodDecl(this, method, method.getName().toString()));
      } else if (member instanceof ClassTree type) {
        memberTypes.put(type.getSimpleName().toString(), new TypeDecl(unit, this, type, null));
      }
    }
  }

  /** Returns the file. */
  public Unit unit() {
    return unit;
  }

  /** Returns the enclosing type. */
  public @Nullable TypeDecl outer() {
    return outer;
  }

  /** Returns the tree. */
  public ClassTree tree() {
    return tree;
  }

  /** Returns a reference to this type. */
  public TypeRef ref() {
    return ref;
  }

  /** Returns whether it is an interface or an annotation. */
  public boolean isInterface() {
    return tree.getKind() == Tree.Kind.INTERFACE || tree.getKind() == Tree.Kind.ANNOTATION_TYPE;
  }

  /** Returns whether it has an annotation of this simple name. */
  public boolean has(String annotation) {
    return annotations.contains(annotation);
  }

  /** Returns the simple names of its annotations. */
  public Set<String> annotations() {
    return annotations;
  }

  /** Returns its own fields in order. */
  public Collection<FieldDecl> fields() {
    return fields.values();
  }

  /** Returns a field, its own or an inherited one. */
  public @Nullable FieldDecl field(String name) {
    FieldDecl field = fields.get(name);
    for (int i = 1; field == null && i < hierarchy().size(); i++) {
      field = hierarchy().get(i).fields.get(name);
    }
    return field;
  }

  /** Returns its own methods and constructors in order. */
  public List<MethodDecl> methods() {
    return methods;
  }

  /** Returns the methods of a name, its own before inherited ones. */
  public List<MethodDecl> methods(String name) {
    List<MethodDecl> found = methodsByName.get(name);
    if (found == null) {
      List<TypeDecl> owners = name.equals(MethodDecl.CONSTRUCTOR) ? List.of(this) : hierarchy();
      found =
          owners.stream()
              .flatMap(type -> type.methods.stream())
              .filter(method -> method.name().equals(name))
              .toList();
      methodsByName.put(name, found);
    }
    return found;
  }

  /** Returns the types that it extends or implements directly. */
  public List<TypeRef> supertypes() {
    List<TypeRef> supertypes = new ArrayList<>();
    for (Tree supertype : supertypeTrees) {
      supertypes.add(unit.program().names.resolve(Syntax.dottedName(supertype), unit, outer));
    }
    return supertypes;
  }

  /** Returns this type and its supertypes in the project, nearest first. */
  public List<TypeDecl> hierarchy() {
    if (hierarchy == null) {
      List<TypeDecl> types = new ArrayList<>(List.of(this));
      // Set before it is filled, as resolving a supertype's name may come back here.
      hierarchy = List.of(this);
      for (int i = 0; i < types.size(); i++) {
        for (TypeRef supertype : types.get(i).supertypes()) {
          TypeDecl declared = supertype.decl();
          if (declared != null && !types.contains(declared)) {
            types.add(declared);
          }
        }
      }
      hierarchy = types;
    }
    return hierarchy;
  }

  /** Returns the type that a tree inside this one names; null for a primitive or for none. */
  public @Nullable TypeRef resolve(@Nullable Tree type) {
    if (!resolvedTrees.containsKey(type)) {
      resolvedTrees.put(type, resolveAnew(type));
    }
    return resolvedTrees.get(type);
  }

  private @Nullable TypeRef resolveAnew(@Nullable Tree type) {
    if (type instanceof ArrayTypeTree array) {
      TypeRef item = resolve(array.getType());
      return TypeRef.library("java.util.List").of(item == null ? List.of() : List.of(item));
    }
    String name = Syntax.dottedName(type);
    // A single capital is a type variable.
    if (name.length() < 2 || name.equals("var") || name.equals("val")) {
      return null;
    }
    if (type instanceof ParameterizedTypeTree generic) {
      List<TypeRef> arguments = new ArrayList<>();
      for (Tree argument : generic.getTypeArguments()) {
        arguments.add(
            Objects.requireNonNullElse(resolve(argument), TypeRef.library("java.lang.Object")));
      }
      return resolve(name).of(arguments);
    }
    return resolve(name);
  }

  /** Returns the type that a simple or qualified name means inside this one. */
  public TypeRef resolve(String name) {
    TypeRef type = resolved.get(name);
    if (type == null) {
      type = unit.program().names.resolve(name, unit, this);
      resolved.put(name, type);
    }
    return type;
  }

  /** Returns the type from which a static import brings a member of this name. */
  public @Nullable TypeRef staticOwnerOf(String member) {
    return unit.program().names.staticOwner(member, unit);
  }

  /**
   * Returns the project's types that extend or implement this one, at any distance; none if there
   * are dozens.
   */
  public List<TypeDecl> subtypes() {
    return unit.program().subtypes(this);
  }

  /** Returns whether the method runs as part of making an object. */
  public static boolean initialises(MethodDecl method) {
    return method.isConstructor()
        || Syntax.annotation(method.tree().getModifiers(), "PostConstruct").isPresent();
  }

  boolean isAssignedLater(String field) {
    if (assignedLater == null) {
      Set<String> names = new HashSet<>();
      for (MethodDecl method : methods) {
        if (!initialises(method)) {
          Syntax.forEach(
              method.tree().getBody(), part -> names.add(Syntax.lastName(Syntax.assigned(part))));
        }
      }
      assignedLater = names;
    }
    return assignedLater.contains(field);
  }

  private boolean hasSyntaxError(MethodTree method) {
    Site site = new Site(unit, method);
    return unit.parsed().errors().stream()
        .anyMatch(error -> error >= site.start() && error <= site.end());
  }

  /** Attribution adds constructors that a parsed tree lacks. They have no text and do nothing. */
  private boolean isImplicitConstructor(MethodTree method) {
    return method.getName().contentEquals(MethodDecl.CONSTRUCTOR)
        && method.getBody() != null
        && method.getBody().getStatements().size() <= 1
        && !new Site(unit, method).isWritten()
        && method.getModifiers().getAnnotations().isEmpty();
  }
}
