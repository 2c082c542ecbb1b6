package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.VariableTree;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.FieldDecl;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.TypeRef;
import dev.idemkey.flow.source.Word;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Resolves names to variables, fields and types, and reads and assigns them. */
final class Variables {
  private final Run run;

  Variables(Run run) {
    this.run = run;
  }

  void declare(VariableTree tree, Value value, Scope scope) {
    String name = tree.getName().toString();
    TypeRef type = scope.type.resolve(tree.getType());
    scope.declare(name, type, held(value, name, type, scope.site(tree)));
  }

  /** Declares the parameters; one that has no argument stands for whatever is passed. */
  Scope bind(List<? extends VariableTree> parameters, List<Value> arguments, Scope outer) {
    Scope scope = outer.block();
    for (int i = 0; i < parameters.size(); i++) {
      VariableTree parameter = parameters.get(i);
      declare(
          parameter,
          i < arguments.size()
              ? arguments.get(i)
              : Value.input(parameter.getName().toString(), null),
          scope);
    }
    return scope;
  }

  Value read(ExpressionTree tree, Scope scope) {
    String name = run.horizon.name(tree);
    if (!(tree instanceof MemberSelectTree select)) {
      return name.equals("this") || name.equals("super") ? scope.self() : identifier(name, scope);
    }
    if (name.equals("this") || name.equals("super")) {
      String outer = Syntax.lastName(select.getExpression());
      return Objects.requireNonNullElse(
          scope.selfOf(type -> type.ref().simpleName().equals(outer)), scope.self());
    }
    Value owner = run.expressions.evaluate(select.getExpression(), scope);
    boolean inPackage = owner.is(Kind.INPUT) && owner.detail instanceof Unresolved;
    if ((inPackage || owner.is(Kind.TYPE)) && isTypeName(name)) {
      return run.fields.type(scope.type.resolve(Syntax.dottedName(tree)));
    }
    return inPackage && Character.isLowerCase(name.charAt(0))
        ? unresolved(name)
        : run.fields.read(owner, name);
  }

  @CanIgnoreReturnValue
  Value assign(ExpressionTree target, Value value, Scope scope) {
    String name = Syntax.lastName(target);
    Site site = scope.site(target);
    if (target instanceof MemberSelectTree select) {
      run.fields.write(run.expressions.evaluate(select.getExpression(), scope), name, value, site);
    } else if (target instanceof ArrayAccessTree access) {
      Value array = run.expressions.evaluate(access.getExpression(), scope);
      run.foreign.change(array, Value.computed("set", run.foreign.contents(array), value));
    } else {
      Scope home = homeOf(name, scope);
      Slot variable = home == null ? null : home.variable(name);
      if (variable != null) {
        run.set(variable, held(value, name, variable.type, site));
      } else if (home != null) {
        run.fields.write(ownerOf(name, home), name, value, site);
      }
    }
    return value;
  }

  private Value held(Value value, String name, @Nullable TypeRef type, Site site) {
    if (value.is(Kind.OPAQUE)
        && value.label.equals(value.name)
        && !run.library.ends(Word.SENSITIVE, value.name)) {
      value.label = name;
    }
    value.bare().declared(type);
    return run.keys.markIfNamed(value, Sink.Place.VARIABLE, name, site);
  }

  private Value identifier(String name, Scope scope) {
    Scope home = homeOf(name, scope);
    if (home != null) {
      Slot variable = home.variable(name);
      return variable == null ? run.fields.read(ownerOf(name, home), name) : run.get(variable);
    }
    TypeRef imported = isTypeName(name) ? null : scope.type.staticOwnerOf(name);
    if (imported != null) {
      return run.fields.read(run.fields.type(imported), name);
    }
    if (Character.isUpperCase(name.charAt(0))) {
      TypeRef type = scope.type.resolve(name);
      boolean known =
          isTypeName(name)
              || type.home() != null
              || type.name().startsWith("java.")
              || scope.type.unit().imports(name);
      return known
          ? run.fields.type(type)
          : run.fields.read(run.fields.type(TypeRef.library("")), name);
    }
    return unresolved(name);
  }

  /** A package, or a variable that a library's superclass or an annotation processor declares. */
  private record Unresolved() {}

  private static Value unresolved(String name) {
    return new Value(Kind.INPUT, name, List.of(), new Unresolved());
  }

  private static @Nullable Scope homeOf(String name, Scope innermost) {
    for (Scope scope = innermost; scope != null; scope = scope.parent) {
      if (scope.self == null
          ? scope.variable(name) != null
          : !isTypeName(name) && scope.type.field(name) != null) {
        return scope;
      }
    }
    return null;
  }

  private Value ownerOf(String name, Scope home) {
    FieldDecl field = Objects.requireNonNull(home.type.field(name));
    return field.isStatic() ? run.fields.type(field.owner().ref()) : home.self();
  }

  private static boolean isTypeName(String name) {
    return !name.isEmpty()
        && Character.isUpperCase(name.charAt(0))
        && !Fields.isConstantName(name)
        && name.indexOf('_') < 0;
  }
}
