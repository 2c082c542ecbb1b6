package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.idemkey.flow.JavaSource;
import dev.idemkey.flow.source.Library;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.TypeRef;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One symbolic execution of one root method in one {@link World}. It joins the parts that do it.
 */
final class Run {
  /** Bounds the work on callees. A method's own body, however long, gets ten times as much. */
  private static final int BUDGET = 100_000;

  final Horizon horizon;
  final Library library;
  final World world;
  final int deepestCall;

  final Paths paths = new Paths(this);
  final Statements statements = new Statements(this);
  final Exceptions exceptions = new Exceptions(this);
  final Expressions expressions = new Expressions(this);
  final Variables variables = new Variables(this);
  final Conditions conditions = new Conditions(this);
  final Fields fields = new Fields(this);
  final Instances instances = new Instances(this);
  final Accessors accessors = new Accessors(this);
  final Functions functions = new Functions(this);
  final Methods methods = new Methods(this);
  final Implementations implementations = new Implementations(this);
  final ForeignCalls foreign = new ForeignCalls(this);
  final Texts texts = new Texts(this);
  final Containers containers = new Containers(this);
  final Stores stores = new Stores(this);
  final Pipelines pipelines = new Pipelines(this);
  final Retries retries = new Retries(this);
  final Interceptors interceptors = new Interceptors(this);
  final Beans beans = new Beans(this);
  final Keys keys = new Keys(this);
  final KeyArguments keyArguments = new KeyArguments(this);
  final Parties parties = new Parties(this);
  final Sends sends = new Sends(this);
  final Wire wire = new Wire(this);

  Step step;
  Lifetime lifetime = Lifetime.CALL;

  /** Whether a key turned out to depend on a file that was out of sight. */
  boolean widened;

  /** Whether it has drawn a random value or a serial number. */
  boolean drew;

  private int spent;

  /** The run has used up its budget. */
  static final class TooLong extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  Run(Horizon horizon, Step root, World world, int deepestCall) {
    this.horizon = horizon;
    this.library = horizon.program.library();
    this.step = root;
    this.world = world;
    this.deepestCall = deepestCall;
  }

  void spend(int work) {
    spent += work;
    if (spent > (deepestCall > 1 ? BUDGET : 10 * BUDGET)) {
      throw new TooLong();
    }
  }

  /** Returns whether running it again costs next to nothing. */
  boolean wasCheap() {
    return spent < BUDGET / 20;
  }

  Value get(Slot slot) {
    return paths.state.get(slot);
  }

  void set(Slot slot, Value value) {
    paths.state.set(slot, value);
  }

  Vocabulary vocabulary(Site site) {
    return horizon.vocabulary(site.unit().source());
  }

  /** Runs code one step further in. */
  @CanIgnoreReturnValue
  Value at(Step.Kind kind, Site site, int pass, Supplier<Value> code) {
    Step outer = step;
    step = outer.enter(kind, site, pass);
    Value result = code.get();
    step = outer;
    return result;
  }

  /** Runs code whose result is kept for the given time. */
  Value living(Lifetime time, Supplier<Value> code) {
    Lifetime outer = lifetime;
    lifetime = time;
    Value result = code.get();
    lifetime = outer;
    return result;
  }

  Value draw(Draw.Source source, Site site) {
    drew |= source != Draw.Source.CLOCK;
    return new Value(
        Value.Kind.DRAWN,
        source.name(),
        List.of(),
        new Draw(source, site, step, lifetime, !paths.state.guards.isEmpty()));
  }

  void demand(@Nullable TypeRef type) {
    JavaSource home = type == null ? null : type.home();
    widened |= home != null && horizon.include(home);
  }

  /** Brings into sight the files that were passed over on the way to these values. */
  void demand(List<Value> values) {
    for (Value value : values) {
      demand(value.skipped);
      widened |= value.skippedMethod != null && horizon.methodNames.add(value.skippedMethod);
    }
  }
}
