package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Wiring;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Replaces an injected object with what the project's factory method makes for it. */
final class Beans {
  private final Run run;

  Beans(Run run) {
    this.run = run;
  }

  /** Returns what the only factory of an injected value's type makes, or null if there is none. */
  @Nullable Value madeFor(Value injected, Site user) {
    MethodDecl factory =
        isInjected(injected) && injected.type != null
            ? run.horizon.wiring.factoryFor(injected.type, user.unit())
            : null;
    if (factory == null) {
      return null;
    }
    run.horizon.include(factory.owner().unit().source());
    Slot bean = injected.slot(Stores.SLOT + "bean", () -> injected);
    if (bean.initial.equals(injected)) {
      bean.initial = Value.unknown();
      bean.initial = make(factory, UnaryOperator.identity());
    }
    return bean.initial;
  }

  /** Has an injected library object hold what its factory put into it. */
  void fill(Value injected, Site user) {
    Value bean = run.foreign.contents(injected).equals(injected) ? madeFor(injected, user) : null;
    if (bean != null) {
      run.foreign.change(injected, run.foreign.contents(bean));
    }
  }

  /** Gives an injected client the interceptors that the project's factories set up for it. */
  void setUpClient(Value client, Site user) {
    if (run.horizon.beans.isEmpty()
        || !isInjected(client)
        || !run.foreign.contents(client).equals(client)) {
      return;
    }
    for (MethodDecl factory : run.horizon.beans.getOrDefault(client.typeName(), List.of())) {
      if (factory.owner().unit().sharesModuleWith(user.unit().source())) {
        make(
            factory,
            bean -> {
              run.foreign.change(
                  client,
                  Wiring.isPlugIn(factory, run.library)
                      ? run.interceptors.plugInto(run.foreign.contents(client), bean, factory)
                      : run.foreign.contents(bean));
              return bean;
            });
      }
    }
  }

  private boolean isInjected(Value value) {
    return value.is(Kind.INPUT) && !value.parts.isEmpty() && run.lifetime == Lifetime.CALL;
  }

  /** Runs a factory method as the container did; a component's method stands for the component. */
  @CanIgnoreReturnValue
  private Value make(MethodDecl factory, UnaryOperator<Value> then) {
    Site site = new Site(factory.owner().unit(), factory.tree());
    Value self = Value.input("this", factory.owner().ref());
    Call call = new Call(site, factory.name(), self, List.of(), "", false);
    return run.fields.beforeRoot(
        site,
        Lifetime.SHARED,
        () ->
            then.apply(
                Wiring.isFactory(factory, run.library)
                    ? run.methods.inline(factory, call, false)
                    : self),
        any -> true);
  }
}
