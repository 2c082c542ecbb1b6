package dev.idemkey.flow.run;

import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.TypeDecl;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Runs the implementations that a call of a project's method may reach. */
final class Implementations {
  static final int MOST = 6;

  private final Run run;

  Implementations(Run run) {
    this.run = run;
  }

  /** Runs the method, or for an abstract one each implementation that the project has. */
  Value call(Call call, MethodDecl method, TypeDecl type, Scope scope) {
    boolean fromOutside =
        !call.isStatic()
            && scope.selfOf(any -> true) != null
            && !call.receiver()
                .equals(scope.selfOf(enclosing -> !enclosing.methods(call.name()).isEmpty()));
    List<Supplier<Value>> implementations = new ArrayList<>();
    if (!method.isAbstract()) {
      implementations.add(() -> run.methods.inline(method, call, fromOutside));
    } else if (call.receiver().isForeign()) {
      // What a decorator wraps has its interface, but is in the end no decorator.
      boolean decorating =
          fromOutside && isDecorator(scope.type, type) && scope.type.hierarchy().contains(type);
      for (TypeDecl subtype : type.subtypes()) {
        MethodDecl implementation =
            subtype.isInterface()
                ? null
                : run.methods.select(subtype.methods(call.name()), call.arguments());
        if (implementation != null
            && !implementation.isAbstract()
            && !(decorating && isDecorator(subtype, type))) {
          run.horizon.include(subtype.unit().source());
          Value self = as(call.receiver(), subtype, fromOutside);
          implementations.add(
              () ->
                  run.methods.inline(
                      implementation,
                      run.keyArguments.markParameters(call, implementation).on(self),
                      fromOutside));
        }
      }
    }
    Value bean =
        implementations.isEmpty() && type.methods().size() == 1
            ? run.beans.madeFor(call.receiver(), call.site())
            : null;
    if (bean != null && bean.is(Kind.FUNCTION)) {
      return run.methods.call(call.on(bean), scope);
    }
    if (implementations.isEmpty() || implementations.size() > MOST) {
      return run.retries
          .underAnnotations(method, call, fromOutside, () -> run.foreign.call(call, method))
          .declared(method.returnType());
    }
    return run.sends.orAsLocalSend(
        call,
        fromOutside,
        () -> run.at(Step.Kind.CALL, call.site(), 1, () -> oneOf(implementations, call)));
  }

  /** Returns the receiver as an object of a subclass. */
  private static Value as(Value receiver, TypeDecl subtype, boolean fromOutside) {
    return receiver.slot(
            Stores.SLOT + subtype.ref().name(),
            () -> {
              Value self =
                  Value.of(Kind.INPUT, receiver.name, List.of(receiver)).declared(subtype.ref());
              self.slots = fromOutside ? self.slots : receiver.ownSlots();
              return self;
            })
        .initial;
  }

  private static boolean isDecorator(TypeDecl type, TypeDecl decorated) {
    return type.fields().stream()
        .anyMatch(
            field -> Syntax.lastName(field.tree().getType()).equals(decorated.ref().simpleName()));
  }

  private Value oneOf(List<Supplier<Value>> implementations, Call call) {
    if (implementations.size() == 1) {
      return implementations.get(0).get();
    }
    List<Paths.End> ends = run.paths.each(implementations);
    Value result = run.paths.meet(ends);
    // Which one is wired in is not known, so a result is fresh only if it is so from all.
    boolean disagree =
        ends.stream()
                .filter(end -> end.state().reachable)
                .map(end -> end.value().holdsDraw())
                .distinct()
                .count()
            > 1;
    return disagree ? run.foreign.opaque(call) : result;
  }
}
