package dev.idemkey.flow.run;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.VariableTree;
import dev.idemkey.core.Names;
import dev.idemkey.core.Provider;
import dev.idemkey.core.Providers;
import dev.idemkey.flow.run.Sink.Place;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Role;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides where a value becomes a key, and finds the key that a request holds. */
final class Keys {
  private static final Pattern HEADER_TEMPLATE = Pattern.compile("([\\w-]+): *\\{(\\w+)}");
  private static final Pattern FIXED_HEADER = Pattern.compile("([\\w-]+): *([^{]+)");
  private static final Set<String> KEEPS_KEY =
      Set.of("toString", "trim", "strip", "get", "value", "getValue", "orElseThrow");
  private static final Comparator<Value> LATEST_ON_THE_WIRE =
      Comparator.<Value, Boolean>comparing(key -> key.sink().place().reaches(Place.ENTRY))
          .thenComparingLong(key -> key.serial);

  /** Each key that this run has made. */
  final List<Value> all = new ArrayList<>();

  private final Run run;

  Keys(Run run) {
    this.run = run;
  }

  static Value withValue(Value key, Value value) {
    return new Value(Kind.KEY, "", List.of(value.bare()), key.sink());
  }

  static boolean setsDefaultHeader(String method) {
    return Names.squash(method).contains("defaultheader");
  }

  /** Returns the key that was last put into any of the values, or null. */
  @Nullable Value carriedBy(List<Value> values) {
    List<Value> start =
        all.isEmpty() ? List.of() : keyed(values.stream().map(run.foreign::contents).toList());
    if (start.isEmpty()) {
      return null;
    }
    List<Value> held =
        Value.reach(
            start,
            value ->
                value.holdsParts()
                    ? keyed(value.parts)
                    // A service holds its collaborators' keys only by accident.
                    : value.is(Kind.KEY) || value.is(Kind.TYPE) || value.name.equals("this")
                        ? List.of()
                        : keyed(run.fields.valuesOf(value)));
    run.spend(held.size() / 8);
    return held.stream()
        .filter(value -> value.is(Kind.KEY) && !value.isNull())
        .max(LATEST_ON_THE_WIRE)
        .orElse(null);
  }

  Value markIfNamed(Value value, Place place, String name, Site site) {
    // A constant of this name may hold the header's name.
    boolean isName =
        value.string() != null
            && run.vocabulary(site).isKey(Objects.requireNonNull(value.string()));
    return run.vocabulary(site).isKey(name) && !isName
        ? mark(value, place, name, site, Providers.ofHeader(name).orElse(null))
        : value;
  }

  Value mark(Value given, Place place, String name, Site site, @Nullable Provider provider) {
    Value value = run.foreign.contents(given);
    boolean stronger =
        value.is(Kind.KEY) && (!place.reaches(value.sink().place()) || place == Place.VARIABLE);
    if (stronger
        || value.isNull()
        || value.is(Kind.FUNCTION)
        || value.is(Kind.DEFERRED)
        || value.detail instanceof Boolean) {
      return given;
    }
    // A header's values come as a list.
    Value inner =
        value.is(Kind.ASSEMBLED)
                && value.parts.size() == 2
                && value.lineage.startsWith("java.util.")
                && place.reaches(Place.ENTRY)
            ? value.parts.get(1)
            : value;
    Value key =
        new Value(
            Kind.KEY,
            "",
            List.of((place == Place.VARIABLE ? given : inner).bare()),
            new Sink(place, name, site, run.step, provider, run.lifetime));
    all.add(key);
    if (place.reaches(Place.SDK)) {
      run.demand(key.origins());
    }
    return key;
  }

  /** Marks the result of a method such as {@code newIdempotencyKey}. */
  Value markResult(Value result, MethodDecl method, Site site) {
    boolean text = method.returnType() == null || method.returnType().home() == null;
    return text && !result.is(Kind.ASSEMBLED) && !method.name().contains("By")
        ? markIfNamed(result, Place.VARIABLE, method.name(), site)
        : result;
  }

  /** Keeps the mark on what a call such as {@code toString} makes of a key. */
  Value keepMark(Call call, Value result) {
    return KEEPS_KEY.contains(call.name()) && !result.isNull()
        ? withValue(call.receiver(), result)
        : result;
  }

  /** Marks an argument that follows the name of a key, or that a team's settings name. */
  Call markPairs(Call call) {
    Vocabulary vocabulary = run.vocabulary(call.site());
    int position = vocabulary.keyPosition(call);
    if (position >= 0 && position < call.arity()) {
      return marking(call, position, Place.PARAMETER, call.name(), null);
    }
    for (int i = 0; i + 1 < call.arity(); i++) {
      String name = keyName(call.argument(i), vocabulary);
      if (name != null && takesPairs(call, i)) {
        return marking(call, i + 1, placeOfPair(call), name, Providers.ofHeader(name).orElse(null));
      }
    }
    return call;
  }

  /** Marks the arguments of the parameters that a method names or annotates as keys. */
  Call markParameters(Call call, MethodDecl method) {
    Call marked = call;
    for (int i = 0; i < Math.min(call.arity(), method.parameters().size()); i++) {
      VariableTree parameter = method.parameters().get(i);
      String name =
          headerOf(parameter, method).orElseGet(() -> wireName(parameter, method.owner()));
      if (run.vocabulary(call.site()).isKey(name)) {
        boolean header = method.isAbstract() && !parameter.getName().contentEquals(name);
        marked =
            marking(
                marked,
                i,
                header ? Place.HEADER : Place.PARAMETER,
                name,
                Providers.ofHeader(name).orElse(null));
      }
    }
    for (ExpressionTree header :
        Syntax.annotation(method.tree().getModifiers(), "Headers")
            .map(headers -> Syntax.values(headers, "value"))
            .orElse(List.of())) {
      Matcher fixed =
          FIXED_HEADER.matcher(
              header instanceof LiteralTree literal ? String.valueOf(literal.getValue()) : "");
      if (fixed.matches()) {
        Value key =
            markIfNamed(
                Value.constant(fixed.group(2)),
                Place.HEADER,
                fixed.group(1),
                new Site(method.owner().unit(), header));
        marked =
            key.is(Kind.KEY) ? marked.with(Lists.join(marked.arguments(), List.of(key))) : marked;
      }
    }
    return marked;
  }

  /** Returns the key's name that an annotation gives a field or parameter, or else its own name. */
  String wireName(VariableTree variable, TypeDecl owner) {
    for (AnnotationTree annotation : variable.getModifiers().getAnnotations()) {
      Vocabulary vocabulary = run.horizon.vocabulary(owner.unit().source());
      for (ExpressionTree value :
          Lists.join(Syntax.values(annotation, "value"), Syntax.values(annotation, "name"))) {
        String name =
            keyName(
                run.expressions.evaluate(
                    value, run.instances.scopeOf(owner, run.fields.type(owner.ref()))),
                vocabulary);
        if (name != null) {
          return name;
        }
      }
    }
    return variable.getName().toString();
  }

  /** Returns the result if the call sets or reads a library object's key, or else null. */
  @Nullable Value access(Call call, Set<Role> roles) {
    Vocabulary vocabulary = run.vocabulary(call.site());
    String name = call.name();
    Value receiver = call.receiver();
    boolean named = vocabulary.isKey(name) || roles.contains(Role.KEY_SETTER);
    if (named
        && call.arity() == 1
        && !call.isStatic()
        && (roles.contains(Role.KEY_SETTER) || isSetter(name, vocabulary))
        && !(receiver.isForeign() && receiver.isOfProject())) {
      Provider provider = Providers.ofSdkType(receiver.lineage).orElse(null);
      boolean sdk = provider != null || run.library.isKeyedSdk(receiver.lineage);
      Value result =
          run.foreign.assembled(
              marking(call, 0, sdk ? Place.SDK : Place.FIELD, name, provider),
              Kind.ASSEMBLED,
              null);
      if (name.startsWith("set") && !call.chained()) {
        run.foreign.discard(result);
      }
      return result;
    }
    boolean asksByName = call.arity() == 1 && keyName(call.argument(0), vocabulary) != null;
    if (asksByName && run.library.starts(Word.FORGETS, name)) {
      return null;
    }
    Value key =
        asksByName || (call.arity() == 0 && (named || name.equals("getValue")))
            ? carriedBy(List.of(receiver))
            : null;
    boolean test = name.startsWith("contains") || name.startsWith("has");
    return key != null && test ? Value.constant(true) : key;
  }

  /** Returns the call with the key that an SDK takes by position. */
  Call markLast(Call call) {
    Value last = Lists.last(call.operands());
    boolean text =
        last.is(Kind.KEY)
            || last.is(Kind.TEXT)
            || last.holdsDraw()
            || last.typeName().equals("java.lang.String");
    return call.arity() > 1 && text
        ? marking(
            call,
            call.arity() - 1,
            Place.SDK,
            call.name(),
            Providers.ofSdkType(call.receiver().lineage).orElse(null))
        : call;
  }

  private static List<Value> keyed(List<Value> values) {
    return values.stream().filter(Value::mayHoldKey).toList();
  }

  private Call marking(
      Call call, int index, Place place, String name, @Nullable Provider provider) {
    List<Value> arguments = new ArrayList<>(call.arguments());
    arguments.set(
        index, mark(arguments.get(index), place, name, call.argumentSite(index), provider));
    return call.with(arguments);
  }

  /** Returns the name if the value is the name of a key, or stands for one that is out of reach. */
  private static @Nullable String keyName(Value value, Vocabulary vocabulary) {
    String text = value.string();
    if (text != null) {
      return !value.is(Kind.KEY)
              && text.indexOf(' ') < 0
              && text.indexOf('{') < 0
              && vocabulary.isKey(text)
              && Character.isLetter(text.charAt(text.length() - 1))
          ? text
          : null;
    }
    Value bare = value.bare();
    boolean stands =
        bare.isForeign()
            && (vocabulary.holdsKeyName(bare.name)
                || (bare.isNamedConstant() && vocabulary.isKey(bare.name)));
    return stands ? "Idempotency-Key" : null;
  }

  private boolean takesPairs(Call call, int index) {
    String type = call.receiver().lineage;
    List<String> words = Names.words(call.name());
    // These list the names of headers, as a CORS configuration does.
    boolean lists =
        type.matches("java\\.util\\.(List|Set|Arrays|stream.*)|java\\.lang\\..*")
            || (words.size() > 1 && words.contains("headers"));
    return !lists
        && !run.library.starts(Word.READS, call.name())
        && !call.receiverName().equals("String")
        && (call.arity() - index) % 2 == 0;
  }

  private Place placeOfPair(Call call) {
    String name = Names.squash(call.name());
    String receiver =
        Names.squash(call.receiverName() + call.receiver().name + call.receiver().typeName());
    boolean header =
        name.endsWith("header")
            || name.endsWith("requestproperty")
            || name.equals("headers")
            || receiver.contains("headers");
    boolean ofDefaults =
        setsDefaultHeader(call.name())
            || (run.step.kind() == Step.Kind.LAMBDA
                && run.step.path().stream()
                    .anyMatch(
                        step ->
                            step.kind() == Step.Kind.CALLBACK
                                && setsDefaultHeader(Syntax.lastName(step.site().tree()))));
    return ofDefaults
        ? Place.DEFAULT_HEADER
        : header && !receiver.contains("response") ? Place.HEADER : Place.ENTRY;
  }

  /**
   * Tells {@code setIdempotencyKey} and {@code idempotencyKey} from {@code findByIdempotencyKey}.
   */
  private static boolean isSetter(String name, Vocabulary vocabulary) {
    List<String> words = Names.words(name);
    return Set.of("set", "with", "x").contains(words.get(0))
        || !vocabulary.isKey(String.join("-", Lists.rest(words)));
  }

  /** Returns the header whose template, as Feign writes it, holds this parameter. */
  private static Optional<String> headerOf(VariableTree parameter, MethodDecl method) {
    Set<String> names = Syntax.spellings(parameter);
    return Syntax.annotation(method.tree().getModifiers(), "Headers").stream()
        .flatMap(headers -> Syntax.spellings(headers).stream().sorted())
        .map(HEADER_TEMPLATE::matcher)
        .filter(template -> template.matches() && names.contains(template.group(2)))
        .map(template -> template.group(1))
        .findFirst();
  }
}
