package dev.idemkey.flow.run;

import com.sun.source.tree.Tree;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.TypeRef;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The names that code can see: a block's variables, or the members of a class. */
final class Scope {
  final TypeDecl type;
  final @Nullable Scope parent;

  /** The object whose members a class's scope holds; null in the scope of a block. */
  final @Nullable Value self;

  private final Map<String, Slot> variables = new HashMap<>(4);

  Scope(TypeDecl type, @Nullable Scope parent, @Nullable Value self) {
    this.type = type;
    this.parent = parent;
    this.self = self;
  }

  Scope block() {
    return new Scope(type, this, null);
  }

  void declare(String name, @Nullable TypeRef declaredType, Value value) {
    Slot slot = new Slot(value);
    slot.type = declaredType;
    variables.put(name, slot);
  }

  @Nullable Slot variable(String name) {
    return variables.get(name);
  }

  /** Returns the object of the innermost class that passes the test. */
  @Nullable Value selfOf(Predicate<TypeDecl> test) {
    for (Scope scope = this; scope != null; scope = scope.parent) {
      if (scope.self != null && test.test(scope.type)) {
        return scope.self;
      }
    }
    return null;
  }

  Value self() {
    return Objects.requireNonNull(selfOf(any -> true));
  }

  Site site(Tree tree) {
    return new Site(type.unit(), tree);
  }
}
