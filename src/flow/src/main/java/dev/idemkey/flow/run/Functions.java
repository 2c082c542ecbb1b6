package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.TypeRef;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Makes and calls lambdas, method references and objects that stand for one method. */
final class Functions {
  private static final int DEEPEST_REENTRY = 2;

  private final Run run;

  Functions(Run run) {
    this.run = run;
  }

  Value lambda(LambdaExpressionTree tree, Scope scope) {
    Value function =
        Value.function(
            arguments -> {
              if (reenters(scope.site(tree), DEEPEST_REENTRY)) {
                return Value.unknown();
              }
              return run.at(
                  Step.Kind.LAMBDA,
                  scope.site(tree),
                  1,
                  () ->
                      run.statements.body(
                          tree.getBody(),
                          run.variables.bind(tree.getParameters(), arguments, scope)));
            });
    function.site = scope.site(tree);
    return function;
  }

  Value reference(MemberReferenceTree tree, Scope scope) {
    Value qualifier = run.expressions.evaluate(tree.getQualifierExpression(), scope);
    String name = tree.getName().toString();
    Site site = scope.site(tree);
    Value function =
        Value.function(
            arguments -> {
              Call call =
                  new Call(
                      site,
                      name,
                      qualifier,
                      arguments,
                      Syntax.lastName(tree.getQualifierExpression()),
                      false);
              TypeRef type = qualifier.type;
              if (!qualifier.is(Kind.TYPE) || type == null) {
                return run.methods.call(run.methods.fitted(call), scope);
              }
              if (tree.getMode() == MemberReferenceTree.ReferenceMode.NEW) {
                return run.instances.create(
                    new Call(site, "new", qualifier, arguments, type.simpleName(), false),
                    type,
                    scope);
              }
              boolean onFirst = !arguments.isEmpty() && !isStatic(type, call);
              return run.methods.call(
                  onFirst
                      ? call.on(arguments.get(0).declared(type)).with(Lists.rest(arguments))
                      : run.methods.fitted(call),
                  scope);
            });
    function.site = site;
    return function;
  }

  /** Returns whether a library could call it: a function, or an object with one public method. */
  boolean isCallable(Value value) {
    return value.is(Kind.FUNCTION) || entryOf(value) != null;
  }

  /** Calls it as the code does. Arguments that it does not take are dropped. */
  @CanIgnoreReturnValue
  Value apply(Value function, List<Value> arguments, Site site) {
    if (!run.paths.reachable()) {
      return run.expressions.nothing;
    }
    if (function.detail instanceof Value.Body body) {
      return body.code().apply(arguments);
    }
    MethodDecl entry = entryOf(function);
    return entry == null
        ? Value.unknown()
        : run.methods.inline(
            entry, new Call(site, entry.name(), function, arguments, "", false), true);
  }

  /** Calls it as a library does, for some later operation. */
  @CanIgnoreReturnValue
  Value callBack(Value function, List<Value> arguments, Site site) {
    return reenters(site, 2 * DEEPEST_REENTRY)
        ? Value.unknown()
        : run.at(
            Step.Kind.CALLBACK,
            site,
            1,
            () -> run.living(Lifetime.CALL, () -> apply(function, arguments, site)));
  }

  /** Calls the one method of an object that a factory has wired together, to see what it does. */
  void exercise(Value made, Site site) {
    MethodDecl entry = made.is(Kind.OBJECT) ? entryOf(made, any -> true) : null;
    if (entry != null) {
      run.methods.inline(entry, new Call(site, entry.name(), made, List.of(), "", false), true);
    } else if (made.is(Kind.FUNCTION)) {
      callBack(made, List.of(), site);
    }
  }

  /** Returns how many parameters it declares, or -1 if that is not known. */
  int arity(Value function) {
    MethodDecl entry = entryOf(function);
    if (entry != null) {
      return entry.parameters().size();
    }
    return function.site != null && function.site.tree() instanceof LambdaExpressionTree lambda
        ? lambda.getParameters().size()
        : -1;
  }

  /** Returns the one method with which an object implements a library's interface. */
  private @Nullable MethodDecl entryOf(Value value) {
    return entryOf(value, supertype -> supertype.home() == null);
  }

  private @Nullable MethodDecl entryOf(Value value, Predicate<TypeRef> implemented) {
    boolean visible =
        value.type != null
            && (value.is(Kind.OBJECT) || (value.is(Kind.INPUT) && run.methods.sees(value.type)));
    TypeDecl type = visible && value.type != null ? value.type.decl() : null;
    if (type == null
        || type.supertypes().stream()
            .noneMatch(
                supertype ->
                    implemented.test(supertype) && !isDataInterface(supertype.simpleName()))) {
      return null;
    }
    List<MethodDecl> entries =
        type.methods().stream()
            .filter(
                method ->
                    method.is(Modifier.PUBLIC)
                        && !method.is(Modifier.STATIC)
                        && !method.isConstructor()
                        && !method.isAbstract()
                        && !Set.of("toString", "equals", "hashCode").contains(method.name())
                        && Accessors.property(method.name()).equals(method.name()))
            .toList();
    List<MethodDecl> overriding =
        entries.stream()
            .filter(
                method -> Syntax.annotation(method.tree().getModifiers(), "Override").isPresent())
            .toList();
    List<MethodDecl> likeliest = overriding.isEmpty() ? entries : overriding;
    return likeliest.size() == 1 ? likeliest.get(0) : null;
  }

  private boolean reenters(Site site, int times) {
    return Collections.frequency(run.step.route(), site) >= times;
  }

  private static boolean isDataInterface(String name) {
    return name.equals("Serializable")
        || name.equals("Comparable")
        || name.equals("Cloneable")
        || name.endsWith("Exception");
  }

  private boolean isStatic(TypeRef type, Call call) {
    String method = call.name();
    TypeDecl declared = run.methods.looksInto(type, call) ? type.decl() : null;
    if (declared != null) {
      return declared.methods(method).stream().anyMatch(candidate -> candidate.is(Modifier.STATIC));
    }
    // An instance method would take its receiver first.
    TypeRef first = call.argument(0).type;
    boolean other =
        type.home() == null
            && first != null
            && run.library.isKeyedSdk(type.name())
            && !first.name().equals(type.name());
    return other
        || Set.of("valueOf", "of", "just", "randomUUID", "completedFuture").contains(method);
  }
}
