package dev.idemkey.flow;

import com.sun.source.tree.StatementTree;
import dev.idemkey.flow.rules.Judgement;
import dev.idemkey.flow.run.Horizon;
import dev.idemkey.flow.run.Vocabulary;
import dev.idemkey.flow.source.FieldDecl;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Program;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.TypeRef;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The methods that wait to be run, found from a name by the index of what each file mentions. */
final class Worklist {
  private static final int FARTHEST_CALLER = 10;

  /** With no more users than this, a method's name alone identifies it. */
  private static final int RARE_NAME = 8;

  /** With more users than this, a method is plumbing, and only files that may repeat it count. */
  private static final int COMMON_NAME = 40;

  private final Program program;
  private final Horizon horizon;
  private final Map<MethodDecl, Judgement> judged;
  private final Map<MethodDecl, Visit> waiting = new LinkedHashMap<>();
  private final Set<Object> searched = new HashSet<>();

  /**
   * A method that waits.
   *
   * @param distance how many calls away it is from code that names a key
   * @param needsTrial whether it has to do with keys other than by calling a sender
   */
  record Visit(MethodDecl method, int distance, boolean needsTrial) {
    Visit and(Visit other) {
      return new Visit(method, Math.min(distance, other.distance), needsTrial || other.needsTrial);
    }
  }

  /** Takes a view of what has been run so far. */
  Worklist(Program program, Horizon horizon, Map<MethodDecl, Judgement> judged) {
    this.program = program;
    this.horizon = horizon;
    this.judged = judged;
  }

  @Nullable Visit next() {
    return waiting.isEmpty() ? null : waiting.remove(waiting.keySet().iterator().next());
  }

  /** Adds the methods that name a key or call an SDK's write. */
  void addSeeds() {
    List<JavaSource> seeds =
        program.sources().stream()
            .filter(source -> source.mentions().namesKey || usesSdk(source))
            .toList();
    seeds.forEach(horizon::include);
    program.parse(seeds);
    seeds.forEach(source -> program.typesIn(source).forEach(this::seed));
  }

  /** Adds a method's callers; {@code takesKey} says that each of them chooses the key. */
  void addCallers(MethodDecl method, boolean takesKey, int distance) {
    TypeDecl owner = method.owner();
    if (method.isConstructor()) {
      addMakers(owner, distance);
      return;
    }
    // A caller of getIdempotencyKey names a key itself.
    if (horizon.vocabulary(owner.unit().source()).isKey(method.name())) {
      return;
    }
    horizon.follow(method.name());
    if (isNew(method, owner, distance)) {
      List<JavaSource> users =
          method.is(Modifier.PRIVATE)
              ? List.of(owner.unit().source())
              : program.using(method.name());
      if (users.size() > RARE_NAME) {
        users =
            naming(
                users,
                Stream.concat(
                    method.withOverridden().stream().map(MethodDecl::owner),
                    owner.subtypes().stream()));
      }
      if (users.size() > COMMON_NAME && !takesKey) {
        users = users.stream().filter(user -> user.mentions().mayRepeat).toList();
      }
      add(users, method.name(), method, distance);
    }
  }

  /** Adds the methods that may make an object of a type. */
  void addMakers(TypeDecl type, int distance) {
    String name = type.ref().simpleName();
    if (isNew(type, type, distance)) {
      if (type.fields().stream()
          .anyMatch(
              field ->
                  !field.isStatic() && field.tree().getInitializer() != null && namesKey(field))) {
        type.subtypes().forEach(subtype -> addMakers(subtype, distance));
      }
      List<JavaSource> makers =
          program.using(name).stream().filter(user -> user.mentions().makes(name)).toList();
      add(naming(makers, Stream.of(type)), Syntax.making(name), null, distance);
    }
  }

  /** Adds the methods that use a type's constant, or the type's own name. */
  void addUsers(String name, TypeDecl owner, int distance) {
    if (isNew(List.of(name, owner), owner, distance)) {
      add(
          naming(program.using(name), Stream.concat(Stream.of(owner), owner.subtypes().stream())),
          name,
          null,
          distance);
    }
  }

  /** Adds the methods of these files that use a name, which may be that of a callee. */
  void add(List<JavaSource> files, String name, @Nullable MethodDecl callee, int distance) {
    program.parse(files);
    for (JavaSource file : files) {
      program
          .typesIn(file)
          .forEach(type -> add(type, names -> names.contains(name), callee, distance + 1));
    }
  }

  /** Adds the methods whose spellings pass the test, or that use a field whose set-up does. */
  private void add(
      TypeDecl type, Predicate<Set<String>> test, @Nullable MethodDecl callee, int distance) {
    Set<String> fields = fieldsSetUpWith(type, test);
    for (MethodDecl method : type.methods()) {
      Judgement earlier = judged.get(method);
      boolean covered =
          earlier != null
              && callee != null
              && (earlier.entered().contains(callee) || callee.equals(method));
      Set<String> names = horizon.spellings(method.tree());
      if (method.isAbstract()) {
        if (callee == null
            && (horizon.namesKey(method)
                || method.parameters().stream()
                    .anyMatch(
                        parameter -> test.test(horizon.spellings(parameter.getModifiers()))))) {
          addCallers(method, true, distance);
        }
      } else if (!covered && (test.test(names) || !Collections.disjoint(names, fields))) {
        waiting.merge(
            method,
            new Visit(method, distance, earlier != null || !horizon.senders().contains(callee)),
            Visit::and);
      }
    }
  }

  private void seed(TypeDecl type) {
    Vocabulary vocabulary = horizon.vocabulary(type.unit().source());
    Set<String> writes =
        usesSdk(type.unit().source()) ? program.library().keyedMethods() : Set.of();
    add(
        type,
        names ->
            names.stream().anyMatch(name -> vocabulary.namesKey(name) || writes.contains(name)),
        null,
        0);
    for (FieldDecl field : type.fields()) {
      // A constant brings the header's name to other files; a field brings a key with its object.
      if (namesKey(field) && field.isStatic()) {
        addUsers(field.name(), type, 0);
      } else if (namesKey(field)) {
        addMakers(type, 0);
      }
    }
  }

  private boolean isNew(Object search, TypeDecl owner, int distance) {
    horizon.include(owner.unit().source());
    return distance < FARTHEST_CALLER && searched.add(search);
  }

  private boolean namesKey(FieldDecl field) {
    return horizon.spellings(field.tree()).stream()
        .anyMatch(horizon.vocabulary(field.owner().unit().source())::namesKey);
  }

  private boolean usesSdk(JavaSource source) {
    return source.mentions().sdkImports.stream().anyMatch(imported -> !program.declares(imported));
  }

  private static List<JavaSource> naming(List<JavaSource> files, Stream<TypeDecl> types) {
    List<TypeRef> named = types.map(TypeDecl::ref).toList();
    return files.stream().filter(file -> named.stream().anyMatch(file.mentions()::names)).toList();
  }

  private Set<String> fieldsSetUpWith(TypeDecl type, Predicate<Set<String>> test) {
    Set<String> fields = new HashSet<>();
    type.fields().stream()
        .filter(field -> test.test(horizon.spellings(field.tree())))
        .forEach(field -> fields.add(field.name()));
    for (MethodDecl method : type.methods()) {
      if (TypeDecl.initialises(method)
          && !method.isAbstract()
          && test.test(horizon.spellings(method.tree()))) {
        for (StatementTree statement : method.tree().getBody().getStatements()) {
          Set<String> names = horizon.spellings(statement);
          if (!Syntax.isCopy(statement) || test.test(names)) {
            names.stream().filter(name -> type.field(name) != null).forEach(fields::add);
          }
        }
      }
    }
    return fields;
  }
}
