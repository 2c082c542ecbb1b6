package dev.idemkey.flow.run;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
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
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides which argument of a call is a key: by a header name, a parameter or a setter. */
final class KeyArguments {
  private static final Pattern HEADER_TEMPLATE = Pattern.compile("([\\w-]+): *\\{(\\w+)}");
  private static final Pattern FIXED_HEADER = Pattern.compile("([\\w-]+): *([^{]+)");

  private final Run run;

  KeyArguments(Run run) {
    this.run = run;
  }

  boolean namesKey(Call call, int index) {
    return keyName(call.argument(index), run.vocabulary(call.site())) != null;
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
            run.keys.markIfNamed(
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
            ? run.keys.carriedBy(List.of(receiver))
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

  private Call marking(
      Call call, int index, Place place, String name, @Nullable Provider provider) {
    List<Value> arguments = new ArrayList<>(call.arguments());
    arguments.set(
        index,
        run.keys.mark(arguments.get(index), place, name, call.argumentSite(index), provider));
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
    if (bare.is(Kind.OBJECT)
        && bare.type != null
        && bare.type.decl() != null
        && Objects.requireNonNull(bare.type.decl()).tree().getKind() == Tree.Kind.ENUM) {
      return bare.influences().stream()
          .filter(field -> field.string() != null)
          .map(field -> keyName(field, vocabulary))
          .filter(Objects::nonNull)
          .findFirst()
          .orElse(null);
    }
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
        && !words.contains("metadata")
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

  static boolean setsDefaultHeader(String method) {
    return Names.squash(method).contains("defaultheader");
  }
}
