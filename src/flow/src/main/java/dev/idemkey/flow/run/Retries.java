package dev.idemkey.flow.run;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import dev.idemkey.flow.run.Paths.End;
import dev.idemkey.flow.run.Paths.Jump;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Role;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.TypeRef;
import dev.idemkey.flow.source.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Stands in for retry libraries and retry annotations: what fails once runs a second time. */
final class Retries {
  /** The call that asked for the current message again after a send had failed. */
  @Nullable Site redelivery;

  /** Whether any path has such a call. */
  boolean mayRedeliver;

  private final Run run;

  Retries(Run run) {
    this.run = run;
  }

  /** Runs an attempt, and another if a send in it fails. */
  Value repeat(Step.Kind kind, Site site, boolean alsoOnResult, Supplier<Value> attempt) {
    return repeat(kind, site, alsoOnResult, attempt, List.of(attempt), any -> true);
  }

  private Value repeat(
      Step.Kind kind,
      Site site,
      boolean alsoOnResult,
      Supplier<Value> attempt,
      List<Supplier<Value>> next,
      Predicate<Value> retried) {
    Paths paths = run.paths;
    State before = paths.state.copy();
    int mark = paths.jumps.size();
    Value result = paths.handled(() -> run.at(kind, site, 1, attempt));
    if (alsoOnResult
        && paths.state.sent.stream().anyMatch(send -> send.failed && !before.sent.contains(send))) {
      paths.jump(Paths.Way.THROW, "", result);
    }
    List<End> ends = new ArrayList<>(List.of(new End(paths.state, result)));
    Map<Boolean, List<Jump>> thrown =
        paths.takeFailures(mark, before).stream()
            .collect(Collectors.partitioningBy(jump -> retried.test(jump.value())));
    paths.jumps.addAll(thrown.getOrDefault(false, List.of()));
    List<Jump> failures = thrown.getOrDefault(true, List.of());
    if (!failures.isEmpty()) {
      paths.state = State.unreachable();
      paths.land(failures, result);
      State failed = paths.state;
      next.forEach(code -> ends.add(paths.from(failed.copy(), () -> run.at(kind, site, 2, code))));
    }
    return paths.meet(ends);
  }

  /** Returns the result if the call belongs to a retry library, or else null. */
  @Nullable Value call(Call call, Set<Role> roles) {
    if (roles.contains(Role.ATTEMPT_FROM_0) || roles.contains(Role.ATTEMPT_FROM_1)) {
      Value first = Value.constant(roles.contains(Role.ATTEMPT_FROM_0) ? 0 : 1);
      boolean again =
          run.step.path().stream()
              .anyMatch(
                  step ->
                      step.pass() > 1
                          && (step.kind() == Step.Kind.RETRY
                              || step.kind() == Step.Kind.ANNOTATION));
      return again ? Expressions.step(first, 1) : first;
    }
    boolean retries =
        roles.contains(Role.RETRY)
            || roles.contains(Role.RETRY_WRAP)
            || run.vocabulary(call.site()).isRetryWrapper(call);
    if (!retries && !roles.contains(Role.RETRY_BY_POLICY)) {
      return null;
    }
    Value function =
        call.arguments().stream().filter(run.functions::isCallable).findFirst().orElse(null);
    if (function != null) {
      run.beans.fill(call.root(), call.site());
    }
    List<Value> setUp =
        Value.everythingIn(call.operands().stream().map(run.foreign::contents).toList());
    if (function == null
        || !(retries
            || setUp.stream()
                .anyMatch(value -> run.library.is(Role.RETRY_POLICY, value.lineage)))) {
      run.demand(function == null ? List.of() : setUp);
      return null;
    }
    boolean onResult =
        setUp.stream()
            .anyMatch(
                value ->
                    run.library.roles(value.lineage, value.name).contains(Role.RETRY_ON_RESULT));
    Function<List<Value>, Value> retried =
        arguments ->
            repeat(
                Step.Kind.RETRY,
                call.site(),
                onResult,
                () -> {
                  Value result = run.functions.callBack(function, arguments, call.site());
                  return run.library.is(Role.FUTURE, result.lineage)
                      ? run.pipelines.subscribe(result)
                      : result;
                });
    return roles.contains(Role.RETRY_WRAP)
        ? Value.function(retried)
        : retried.apply(
            List.of(
                Value.of(Kind.ASSEMBLED, "context", List.of(call.receiver()))
                    .from(call.receiver())));
  }

  /** Runs a method's body, again after a failure if an annotation on it or its class says so. */
  Value underAnnotations(MethodDecl method, Call call, boolean fromOutside, Supplier<Value> body) {
    for (MethodDecl declaration : method.withOverridden()) {
      TypeDecl owner = declaration.owner();
      boolean exposed =
          !method.is(Modifier.PRIVATE) && !method.is(Modifier.STATIC) && !method.isConstructor();
      for (AnnotationTree annotation :
          Lists.<AnnotationTree>join(
              List.copyOf(declaration.tree().getModifiers().getAnnotations()),
              List.copyOf(owner.tree().getModifiers().getAnnotations()))) {
        String type = owner.resolve(Syntax.dottedName(annotation.getAnnotationType())).name();
        Site site = new Site(owner.unit(), annotation);
        if (exposed
            && isRetry(type, owner, site)
            && (fromOutside || run.library.is(Role.RETRIES_SELF_CALLS, type))) {
          return annotated(method, call, type, site, body);
        }
      }
    }
    return body.get();
  }

  /** Notes a call such as {@code requeue} that follows a failed send. */
  void noteRedelivery(Call call) {
    if (!run.wire.sent.isEmpty() && run.library.lists(Word.REDELIVERS, call.name())) {
      mayRedeliver = true;
      redelivery =
          run.paths.state.sent.stream().anyMatch(send -> send.failed) ? call.site() : redelivery;
    }
  }

  private boolean isRetry(String type, TypeDecl owner, Site site) {
    if (run.library.is(Role.RETRY_ANNOTATION, type)
        || run.vocabulary(site).isRetryAnnotation(type)) {
      return true;
    }
    // A team's own annotation may be composed of a library's.
    TypeDecl own = owner.resolve(type).decl();
    return own != null
        && Syntax.annotated(
            own.tree().getModifiers(),
            name -> run.library.is(Role.RETRY_ANNOTATION, own.resolve(name).name()));
  }

  private Value annotated(
      MethodDecl method, Call call, String type, Site site, Supplier<Value> body) {
    AnnotationTree annotation = (AnnotationTree) site.tree();
    List<Supplier<Value>> next = new ArrayList<>();
    if (!isSetTo(annotation, "maxAttempts", 1) && !isSetTo(annotation, "maxRetries", 0)) {
      next.add(body);
    }
    fallbacks(method, annotation, call).forEach(next::add);
    String returned = Optional.ofNullable(method.returnType()).map(TypeRef::name).orElse("");
    boolean future = run.library.is(Role.FUTURE, returned);
    if (next.isEmpty()
        || (run.pipelines.defers(returned)
            && run.library.is(future ? Role.IGNORES_FUTURES : Role.IGNORES_PUBLISHERS, type))) {
      return body.get();
    }
    if (future) {
      Supplier<Value> awaited = () -> run.pipelines.subscribe(body.get());
      return run.pipelines.deferred(
          returned, () -> repeat(Step.Kind.ANNOTATION, site, false, awaited));
    }
    if (run.pipelines.defers(returned)) {
      Value assembled = body.get();
      return run.pipelines.deferred(
          returned,
          () ->
              repeat(Step.Kind.ANNOTATION, site, false, () -> run.pipelines.subscribe(assembled)));
    }
    return repeat(
        Step.Kind.ANNOTATION,
        site,
        false,
        body,
        next,
        exception -> isRetried(exception, annotation, method.owner()));
  }

  /** Returns the methods that run with the same arguments when the attempts have failed. */
  private Stream<Supplier<Value>> fallbacks(
      MethodDecl method, AnnotationTree annotation, Call call) {
    Set<String> named = new HashSet<>();
    Syntax.values(annotation, "fallbackMethod")
        .forEach(value -> named.addAll(Syntax.spellings(value)));
    Value failure = Value.unknown();
    return method.owner().methods().stream()
        .filter(other -> !other.isAbstract() && other.parameters().size() == call.arity() + 1)
        .filter(
            other ->
                named.contains(other.name())
                    || Syntax.annotation(other.tree().getModifiers(), "Recover").isPresent())
        .map(
            other ->
                () ->
                    run.methods.inline(
                        other,
                        call.with(
                            named.contains(other.name())
                                ? Lists.join(call.arguments(), List.of(failure))
                                : Lists.join(List.of(failure), call.arguments())),
                        false));
  }

  /** Returns whether the annotation lists no exceptions, or this one or one of its causes. */
  private boolean isRetried(Value exception, AnnotationTree annotation, TypeDecl inside) {
    List<TypeRef> listed = new ArrayList<>();
    Stream.of("value", "retryFor", "include", "includes", "retryOn")
        .flatMap(attribute -> Syntax.values(annotation, attribute).stream())
        .forEach(
            type -> {
              if (type instanceof MemberSelectTree select
                  && select.getIdentifier().contentEquals("class")) {
                listed.add(inside.resolve(Syntax.dottedName(select.getExpression())));
              }
            });
    List<Value> causes =
        Lists.join(
            List.of(exception),
            exception.alternatives().stream()
                .flatMap(one -> one.parts.stream())
                .filter(part -> part.is(Kind.RESPONSE))
                .toList());
    return listed.isEmpty()
        || listed.stream()
            .anyMatch(
                type -> causes.stream().anyMatch(cause -> run.exceptions.mayBeA(cause, type)));
  }

  private static boolean isSetTo(AnnotationTree annotation, String attribute, int number) {
    return Syntax.values(annotation, attribute).stream()
        .anyMatch(
            value ->
                value instanceof LiteralTree literal
                    && literal.getValue() instanceof Number given
                    && given.intValue() == number);
  }
}
