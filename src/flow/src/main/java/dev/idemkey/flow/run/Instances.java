package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.FieldDecl;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.TypeRef;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes objects of the project's classes: runs initialisers and constructors, written or implied.
 */
final class Instances {
  private final Run run;
  private final Set<TypeDecl> initialising = new HashSet<>();

  Instances(Run run) {
    this.run = run;
  }

  Value create(NewClassTree tree, Scope scope) {
    List<Value> arguments = run.expressions.evaluateAll(tree.getArguments(), scope);
    TypeRef type =
        Objects.requireNonNullElse(scope.type.resolve(tree.getIdentifier()), TypeRef.library(""));
    if (tree.getClassBody() != null) {
      type =
          scope.type.unit().localType(scope.type, tree.getClassBody(), tree.getIdentifier()).ref();
    }
    return create(
        new Call(
            scope.site(tree), "new", run.fields.type(type), arguments, type.simpleName(), false),
        type,
        scope);
  }

  Value create(Call unmarked, TypeRef type, Scope scope) {
    Call call = run.keyArguments.markPairs(unmarked);
    TypeDecl declared =
        type.home() != null && run.methods.looksInto(type, call) ? type.decl() : null;
    if (declared == null) {
      return type.simpleName().endsWith("Exception")
          ? run.foreign.assembled(call, Kind.ASSEMBLED, null).declared(type)
          : run.foreign.call(call, null).declared(type);
    }
    Value object = allocate(declared, call.arguments(), scope);
    run.at(Step.Kind.CALL, call.site(), 1, () -> construct(declared, object, call));
    object.influencedBy(run.fields.valuesOf(object));
    return run.keys.markIfNamed(object, Sink.Place.VARIABLE, type.simpleName(), call.site());
  }

  /** Returns an object with no field set. An inner class keeps the scope in which it was made. */
  Value allocate(TypeDecl type, List<Value> arguments, @Nullable Scope madeIn) {
    Scope outer = madeIn;
    boolean anonymous = type.tree().getSimpleName().length() == 0;
    while (outer != null
        && !anonymous
        && (outer.self == null || !outer.type.equals(type.outer()))) {
      outer = outer.parent;
    }
    return new Value(Kind.OBJECT, type.ref().name(), arguments, outer).declared(type.ref());
  }

  /** Returns the scope of a class's members, for one object of it. */
  Scope scopeOf(TypeDecl type, Value self) {
    TypeDecl outer = type.outer();
    if (outer == null) {
      return new Scope(type, null, self);
    }
    if (self.detail instanceof Scope captured
        && self.type != null
        && type.equals(self.type.decl())) {
      return new Scope(type, captured, self);
    }
    Value outerSelf =
        self.slot(Stores.SLOT + outer.ref().name(), () -> Value.input("this", outer.ref())).initial;
    return new Scope(type, scopeOf(outer, outerSelf), self);
  }

  /** Runs the constructor that the arguments select. */
  @CanIgnoreReturnValue
  Value construct(TypeDecl type, Value object, Call call) {
    MethodDecl constructor =
        run.methods.select(type.methods(MethodDecl.CONSTRUCTOR), call.arguments());
    if (constructor != null && !constructor.isAbstract()) {
      return construct(constructor, object, call);
    }
    initialise(type, object);
    assignInOrder(type, object, call);
    return object;
  }

  Value construct(MethodDecl constructor, Value object, Call call) {
    TypeDecl type = constructor.owner();
    if (run.methods.mayEnter(constructor)) {
      if (!delegates(constructor)) {
        initialise(type, object);
      }
      Scope scope =
          run.variables.bind(constructor.parameters(), call.arguments(), scopeOf(type, object));
      run.methods.enter(constructor, scope);
      if (type.tree().getKind() == Tree.Kind.RECORD && !delegates(constructor)) {
        // A compact constructor leaves the assignments to the compiler.
        for (FieldDecl field : type.fields()) {
          Slot parameter = scope.variable(field.name());
          if (parameter != null
              && !field.isStatic()
              && run.fields.read(object, field.name()).isNull()) {
            run.fields.write(object, field.name(), run.get(parameter), call.site());
          }
        }
      }
    }
    return object;
  }

  /** Runs {@code this(...)} or {@code super(...)}. */
  Value delegate(Call call, Scope scope) {
    TypeDecl type = call.name().equals("this") ? scope.type : superclass(scope.type);
    return type == null || !call.receiver().is(Kind.OBJECT)
        ? call.receiver()
        : construct(type, call.receiver(), call);
  }

  /**
   * Runs the field initialisers of a class and its superclasses, leaving out fields that are set.
   */
  void initialise(TypeDecl type, Value object) {
    // An initialiser that makes an object of its own class would never end.
    if (!initialising.add(type)) {
      return;
    }
    TypeDecl superclass = superclass(type);
    if (superclass != null) {
      initialise(superclass, object);
    }
    Scope scope = scopeOf(type, object);
    for (FieldDecl field : type.fields()) {
      if (!field.isStatic() && !object.slots.containsKey(field.name())) {
        ExpressionTree initializer = field.tree().getInitializer();
        Value value =
            initializer == null ? zeroOf(field) : run.expressions.evaluate(initializer, scope);
        object
            .ownSlots()
            .put(
                field.name(),
                new Slot(run.fields.held(value, field.name(), field, scope.site(field.tree()))));
      }
    }
    initialising.remove(type);
  }

  /**
   * Returns the constructor and other set-up methods, if they do more to a field than copy it in.
   */
  List<MethodDecl> setUpOf(FieldDecl field) {
    List<MethodDecl> setUp =
        field.owner().methods().stream()
            .filter(
                method ->
                    TypeDecl.initialises(method) && !method.isAbstract() && !delegates(method))
            .toList();
    boolean ambiguous = setUp.stream().filter(MethodDecl::isConstructor).count() > 1;
    boolean works =
        setUp.stream()
            .flatMap(method -> method.tree().getBody().getStatements().stream())
            .anyMatch(
                statement ->
                    !Syntax.isCopy(statement)
                        && run.horizon.spellings(statement).contains(field.name()));
    return works && !ambiguous ? setUp : List.of();
  }

  private static boolean delegates(MethodDecl method) {
    return method.tree().getBody().getStatements().stream()
        .anyMatch(
            statement ->
                statement instanceof ExpressionStatementTree expression
                    && expression.getExpression() instanceof MethodInvocationTree call
                    && Syntax.lastName(call).equals("this"));
  }

  /** Does the work of a record's canonical constructor, or of one that Lombok generates. */
  private void assignInOrder(TypeDecl type, Value object, Call call) {
    List<FieldDecl> all =
        type.fields().stream()
            .filter(
                field ->
                    !field.isStatic()
                        && (!field.isFinal()
                            || field.isBuilderDefault()
                            || field.tree().getInitializer() == null))
            .toList();
    List<FieldDecl> taken =
        all.size() == call.arity()
            ? all
            : all.stream()
                .filter(
                    field ->
                        field.isFinal()
                            || Syntax.annotation(field.tree().getModifiers(), "NonNull")
                                .isPresent())
                .toList();
    for (int i = 0; i < taken.size() && taken.size() == call.arity(); i++) {
      run.fields.write(object, taken.get(i).name(), call.argument(i), call.argumentSite(i));
    }
  }

  private static Value zeroOf(FieldDecl field) {
    if (field.tree().getType() instanceof PrimitiveTypeTree primitive) {
      return Value.constant(
          primitive.getPrimitiveTypeKind() == javax.lang.model.type.TypeKind.BOOLEAN
              ? (Object) false
              : (Object) 0);
    }
    // A framework fills in an annotated field, with an id or a dependency.
    boolean filledIn =
        Syntax.annotated(
            field.tree().getModifiers(),
            name -> Set.of("Id", "Inject", "Autowired", "Value").contains(name));
    return filledIn ? Value.input(field.name(), field.type()) : Value.constant(null);
  }

  private static @Nullable TypeDecl superclass(TypeDecl type) {
    TypeDecl first = type.supertypes().isEmpty() ? null : type.supertypes().get(0).decl();
    return first == null || first.isInterface() ? null : first;
  }
}
