package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.source.tree.Tree;
import dev.idemkey.core.Settings;
import dev.idemkey.flow.JavaSource;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Program;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.TypeDecl;
import dev.idemkey.flow.source.TypeRef;
import dev.idemkey.flow.source.Wiring;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How much of the program the runs look into. It starts at the files that name a key, and widens to
 * a file only when a key turns out to depend on it, so that most files are never parsed.
 */
public final class Horizon {
  final Program program;
  final Wiring wiring;
  final Set<Object> harmlessOutages = new HashSet<>();
  final Set<MethodDecl> senders = new HashSet<>();
  final Set<String> methodNames = new HashSet<>();
  final Map<String, List<MethodDecl>> beans = new HashMap<>();
  private final Map<Tree, String> names = new HashMap<>();
  private final Map<Tree, Set<String>> spellings = new HashMap<>();
  private final Map<MethodDecl, Boolean> namingKeys = new HashMap<>();
  private final Set<JavaSource> files = new HashSet<>();
  private final Map<Settings, Vocabulary> vocabularies = new HashMap<>();

  /** Starts with no file in sight. */
  public Horizon(Program program) {
    this.program = program;
    this.wiring = new Wiring(program);
  }

  /** Brings a file into sight, and returns whether it is new. */
  @CanIgnoreReturnValue
  public boolean include(JavaSource file) {
    return files.add(file);
  }

  /** Has every call of this name followed, whatever its receiver. */
  public void follow(String methodName) {
    methodNames.add(methodName);
  }

  /** Notes a method that sets up the clients of a type, and returns whether that is new. */
  public boolean provide(String type, MethodDecl factory) {
    List<MethodDecl> factories = beans.computeIfAbsent(type, name -> new ArrayList<>());
    return !factories.contains(factory) && factories.add(factory);
  }

  /** Returns the methods that send by themselves, with no key going in or out. */
  public Set<MethodDecl> senders() {
    return senders;
  }

  /** Notes that a trial's failures led to no finding, so that no caller need try them again. */
  public void noteHarmless(Trial trial) {
    harmlessOutages.addAll(trial.outages());
  }

  /** Returns what a container would connect. */
  public Wiring wiring() {
    return wiring;
  }

  /** Returns the names that count in a file. */
  public Vocabulary vocabulary(JavaSource file) {
    return vocabularies.computeIfAbsent(file.settings(), Vocabulary::new);
  }

  /** Returns the identifiers and literals of a member. */
  public Set<String> spellings(Tree member) {
    return spellings.computeIfAbsent(member, Syntax::spellings);
  }

  /** Returns whether a method's own text names a key. */
  public boolean namesKey(MethodDecl method) {
    return namingKeys.computeIfAbsent(
        method,
        any ->
            spellings(method.tree()).stream()
                .anyMatch(vocabulary(method.owner().unit().source())::namesKey));
  }

  /** Returns {@link Syntax#lastName}, for which the compiler decodes bytes each time. */
  String name(@Nullable Tree tree) {
    return tree == null ? "" : names.computeIfAbsent(tree, Syntax::lastName);
  }

  boolean namesKey(TypeRef type) {
    TypeDecl declared = type.decl();
    return declared != null
        && !declared.supertypes().isEmpty()
        && declared.methods().stream().anyMatch(this::namesKey);
  }

  boolean sees(TypeRef type) {
    return files.contains(type.home());
  }
}
