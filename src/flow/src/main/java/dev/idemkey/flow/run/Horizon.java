package dev.idemkey.flow.run;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.idemkey.core.Settings;
import dev.idemkey.flow.JavaSource;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Program;
import dev.idemkey.flow.source.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How much of the program the runs look into. It starts at the files that name a key, and widens to
 * a file only when a key turns out to depend on it, so that most files are never parsed.
 */
public final class Horizon {
  final Program program;
  final Set<String> methodNames = new HashSet<>();
  final Map<String, List<MethodDecl>> beans = new HashMap<>();
  private final Set<JavaSource> files = new HashSet<>();
  private final Map<Settings, Vocabulary> vocabularies = new HashMap<>();

  /** Starts with no file in sight. */
  public Horizon(Program program) {
    this.program = program;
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

  /** Notes the factory method of a client that is injected elsewhere. */
  public void provide(String type, MethodDecl factory) {
    beans.computeIfAbsent(type, name -> new ArrayList<>()).add(factory);
  }

  /** Returns the names that count in a file. */
  public Vocabulary vocabulary(JavaSource file) {
    return vocabularies.computeIfAbsent(file.settings(), Vocabulary::new);
  }

  boolean sees(TypeRef type) {
    return files.contains(type.home());
  }
}
