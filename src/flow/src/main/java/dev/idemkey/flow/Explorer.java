package dev.idemkey.flow;

import dev.idemkey.core.Finding;
import dev.idemkey.flow.rules.Judgement;
import dev.idemkey.flow.run.Glance;
import dev.idemkey.flow.run.Horizon;
import dev.idemkey.flow.run.Trial;
import dev.idemkey.flow.run.Vocabulary;
import dev.idemkey.flow.source.FieldDecl;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Program;
import dev.idemkey.flow.source.Site;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.TypeRef;
import dev.idemkey.flow.source.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the methods to run. It starts at those that name a key and moves out to their callers,
 * for as long as a key is passed on, so that the cost follows the keys and not the size of the
 * project.
 */
final class Explorer {
  private static final int FARTHEST_CALLER = 10;

  /** With no more users than this, a method's name alone identifies it. */
  private static final int RARE_NAME = 8;

  /**
   * With more users than this, a method is plumbing, and only files that may repeat it are read.
   */
  private static final int COMMON_NAME = 40;

  private final Program program;
  private final Horizon horizon;
  private final Wiring wiring;
  private final Map<MethodDecl, Visit> waiting = new LinkedHashMap<>();

  /** The methods that send by themselves, with no key going in or out. */
  private final Set<MethodDecl> senders = new HashSet<>();

  private final Map<MethodDecl, Judgement> judged = new LinkedHashMap<>();

  private final Set<MethodDecl> takesKey = new HashSet<>();
  private final Set<Object> spread = new HashSet<>();
  private final Map<JavaSource, Finding> unreadable = new HashMap<>();

  /**
   * Why a method waits.
   *
   * @param distance how many calls away it is from code that names a key
   * @param needsTrial whether it has to do with keys other than by calling a sender
   */
  private record Visit(int distance, boolean needsTrial) {
    Visit and(Visit other) {
      return new Visit(Math.min(distance, other.distance), needsTrial || other.needsTrial);
    }
  }

  Explorer(Program program) {
    this.program = program;
    this.wiring = new Wiring(program);
    this.horizon = new Horizon(program);
  }

  FlowAnalysis.Result explore() {
    List<JavaSource> seeds =
        program.sources().stream()
            .filter(source -> source.mentions().namesKey || usesSdk(source))
            .toList();
    seeds.forEach(horizon::include);
    program.parse(seeds);
    seeds.forEach(source -> program.typesIn(source).forEach(this::seed));
    while (!waiting.isEmpty()) {
      MethodDecl method = waiting.keySet().iterator().next();
      visit(method, Objects.requireNonNull(waiting.remove(method)));
    }
    List<Finding> findings = new ArrayList<>(Judgement.merge(judged));
    findings.addAll(unreadable.values());
    findings.sort(Finding.ORDER);
    return new FlowAnalysis.Result(
        findings,
        judged.values().stream()
            .flatMap(judgement -> judgement.sinks().stream())
            .distinct()
            .map(Site::location)
            .toList());
  }

  private boolean usesSdk(JavaSource source) {
    return source.mentions().sdkImports.stream().anyMatch(imported -> !program.declares(imported));
  }

  private void seed(TypeDecl type) {
    Vocabulary vocabulary = horizon.vocabulary(type.unit().source());
    boolean sdk = usesSdk(type.unit().source());
    Predicate<Set<String>> namesKey =
        names ->
            names.stream()
                .anyMatch(
                    name ->
                        vocabulary.namesKey(name)
                            || (sdk && program.library().keyedMethods().contains(name)));
    enqueue(type, namesKey, null, 0);
    for (MethodDecl method : type.methods()) {
      if (method.isAbstract() && horizon.namesKey(method)) {
        takesKey.add(method);
        enqueueCallers(method, 0);
      }
    }
    for (FieldDecl field : type.fields()) {
      if (horizon.spellings(field.tree()).stream().anyMatch(vocabulary::namesKey)) {
        // A constant brings the header's name to other files; a field brings a key with its object.
        if (field.isStatic()) {
          enqueueUsers(field.name(), type, null, 0);
        } else {
          enqueueMakers(type, 0);
        }
      }
    }
  }

  private void visit(MethodDecl method, Visit visit) {
    try {
      Glance glance = visit.needsTrial ? Glance.NEEDS_TRIAL : Glance.at(method, senders, horizon);
      if (glance == Glance.PASSES_THROUGH) {
        senders.add(method);
        enqueueCallers(method, visit.distance);
      } else if (glance == Glance.NEEDS_TRIAL) {
        Trial.of(method, horizon)
            .ifPresentOrElse(
                trial -> judge(method, trial, visit.distance),
                () -> giveUp(method, "is too complex to follow"));
      }
    } catch (RuntimeException | StackOverflowError e) {
      // One method that the analysis stumbles on must not cost the findings of all others.
      giveUp(method, "could not be analysed (" + e.getClass().getSimpleName() + ")");
    }
  }

  private void judge(MethodDecl method, Trial trial, int distance) {
    Judgement judgement = Judgement.of(trial, program.library());
    judged.put(method, judgement);
    if (!trial.takesKey()
        && !trial.handsBackKey()
        && judgement.unlessCalled().isEmpty()
        && !trial.success().isEmpty()) {
      senders.add(method);
    }
    TypeDecl owner = method.owner();
    if (trial.takesKey()) {
      takesKey.add(method);
    }
    if (trial.passesKeyOn() && !method.isConstructor()) {
      enqueueCallers(method, distance);
    }
    boolean pluggedIn = !owner.supertypes().isEmpty() && method.is(Modifier.PUBLIC);
    if (trial.setsKey() && method.isConstructor()) {
      enqueueMakers(owner, distance);
    } else if (trial.setsHeader()
        && pluggedIn
        && owner.supertypes().stream().allMatch(supertype -> supertype.home() != null)) {
      enqueueMakers(owner, distance);
    } else if (trial.setsHeader() && pluggedIn) {
      enqueueUsers(owner.ref().simpleName(), owner, null, distance);
    }
    if (trial.setsHeader() || trial.providesClient()) {
      enqueueInjected(method, trial, distance);
    }
  }

  /** Enqueues the users of the clients that a container gives this method's interceptor. */
  private void enqueueInjected(MethodDecl method, Trial trial, int distance) {
    TypeRef client = method.returnType();
    if (trial.providesClient()
        && client != null
        && wiring.isOnlyFactory(method, client)
        && horizon.provide(client.name(), method)) {
      enqueueIn(wiring.usersOf(client, method), client.simpleName(), null, distance);
    }
    for (TypeDecl declared : wiring.clientsInterceptedBy(method)) {
      if (horizon.provide(declared.ref().name(), method)) {
        declared.methods().forEach(call -> enqueueCallers(call, distance));
      }
    }
  }

  private void enqueueMakers(TypeDecl type, int distance) {
    String name = type.ref().simpleName();
    if (distance < FARTHEST_CALLER && spread.add(type)) {
      horizon.include(type.unit().source());
      enqueueIn(
          program.using(name).stream()
              .filter(user -> user.mentions().makes(name) && names(user, type))
              .toList(),
          Syntax.making(name),
          null,
          distance);
    }
  }

  private void enqueueCallers(MethodDecl method, int distance) {
    // A caller of getIdempotencyKey names a key itself.
    if (method.isConstructor()) {
      enqueueMakers(method.owner(), distance);
    } else if (!horizon.vocabulary(method.owner().unit().source()).isKey(method.name())) {
      horizon.follow(method.name());
      enqueueUsers(method.name(), method.owner(), method, distance);
    }
  }

  private void enqueueUsers(
      String name, TypeDecl owner, @Nullable MethodDecl callee, int distance) {
    if (distance >= FARTHEST_CALLER
        || !spread.add(callee == null ? List.of(name, owner) : callee)) {
      return;
    }
    horizon.include(owner.unit().source());
    List<JavaSource> users =
        callee != null && callee.is(Modifier.PRIVATE)
            ? List.of(owner.unit().source())
            : program.using(name);
    if (users.size() > RARE_NAME || callee == null) {
      List<TypeDecl> types =
          new ArrayList<>(
              callee == null
                  ? List.of(owner)
                  : callee.withOverridden().stream().map(MethodDecl::owner).toList());
      if (!owner.tree().getModifiers().getFlags().contains(Modifier.FINAL)) {
        types.addAll(owner.subtypes());
      }
      users =
          users.stream()
              .filter(user -> types.stream().anyMatch(type -> names(user, type)))
              .toList();
    }
    if (users.size() > COMMON_NAME && callee != null && !takesKey.contains(callee)) {
      users = users.stream().filter(user -> user.mentions().mayRepeat).toList();
    }

    enqueueIn(users, name, callee, distance);
  }

  private static boolean names(JavaSource user, TypeDecl type) {
    // An import, a qualified name and the file's own package line all spell out these parts.
    return Arrays.stream(type.ref().name().split("\\.", -1)).allMatch(user.mentions()::uses);
  }

  private void enqueueIn(
      List<JavaSource> files, String name, @Nullable MethodDecl callee, int distance) {
    program.parse(files);
    for (JavaSource file : files) {
      program
          .typesIn(file)
          .forEach(type -> enqueue(type, names -> names.contains(name), callee, distance + 1));
    }
  }

  /**
   * Enqueues the methods whose spellings pass the test; if the class's set-up does, all of them.
   */
  private void enqueue(
      TypeDecl type, Predicate<Set<String>> test, @Nullable MethodDecl callee, int distance) {
    boolean inSetUp =
        type.fields().stream().anyMatch(field -> test.test(horizon.spellings(field.tree())))
            || type.methods().stream()
                .anyMatch(
                    method ->
                        TypeDecl.initialises(method)
                            && test.test(horizon.spellings(method.tree())));
    for (MethodDecl method : type.methods()) {
      Judgement earlier = judged.get(method);
      boolean covered =
          earlier != null
              && callee != null
              && (earlier.entered().contains(callee) || callee.equals(method));
      if (!method.isAbstract()
          && !covered
          && (inSetUp || test.test(horizon.spellings(method.tree())))) {
        waiting.merge(
            method, new Visit(distance, earlier != null || !senders.contains(callee)), Visit::and);
      }
    }
  }

  private void giveUp(MethodDecl method, String cause) {
    JavaSource source = method.owner().unit().source();
    List<Finding> findings = new ArrayList<>();
    FlowAnalysis.unreadable(
        new Site(method.owner().unit(), method.tree()).location(),
        "its method " + method.name() + " " + cause,
        source,
        findings);
    findings.forEach(finding -> unreadable.putIfAbsent(source, finding));
  }
}
