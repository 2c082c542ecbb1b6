package dev.idemkey.flow.run;

import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Syntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Matches arguments to parameters by the little that is known of their types. */
final class Overloads {

  private Overloads() {}

  /** Returns the overload that fits the arguments best, or null if none takes as many. */
  static @Nullable MethodDecl select(
      List<MethodDecl> candidates, List<Value> arguments, List<MethodDecl> running) {
    MethodDecl best = null;
    int bestFit = Integer.MIN_VALUE;
    for (MethodDecl candidate : candidates) {
      int count = candidate.parameters().size();
      if (count == arguments.size() || (candidate.endsInArray() && count - 1 <= arguments.size())) {
        // Of overloads that fit alike, one that is not running is meant: they delegate.
        int fit =
            candidates.size() == 1
                ? 0
                : 4 * fit(candidate, arguments)
                    + (count == arguments.size() ? 2 : 0)
                    + (running.contains(candidate) && isOverloaded(candidate, candidates) ? 0 : 1);
        if (fit > bestFit) {
          best = candidate;
          bestFit = fit;
        }
      }
    }
    return best;
  }

  private static boolean isOverloaded(MethodDecl method, List<MethodDecl> candidates) {
    return candidates.stream()
        .anyMatch(
            other ->
                !other.equals(method)
                    && other.owner().equals(method.owner())
                    && other.parameters().size() == method.parameters().size());
  }

  private static int fit(MethodDecl method, List<Value> arguments) {
    int fit = 0;
    for (int i = 0; i < Math.min(arguments.size(), method.parameters().size()); i++) {
      Value argument = arguments.get(i).bare();
      Tree declared = method.parameters().get(i).getType();
      String wanted = Syntax.lastName(declared);
      boolean text =
          argument.is(Kind.TEXT) || argument.string() != null || argument.name.equals("toString");
      String given = text ? "String" : argument.type == null ? "" : argument.type.simpleName();
      if (declared instanceof PrimitiveTypeTree) {
        fit += argument.number() != null || argument.is(Kind.STEP) ? 2 : given.isEmpty() ? 0 : -1;
      } else if (argument.is(Kind.FUNCTION)) {
        fit += wanted.equals("String") ? -2 : 0;
      } else if (!given.isEmpty()) {
        fit +=
            given.equals(wanted) ? 2 : given.equals("String") || wanted.equals("String") ? -2 : 0;
      }
    }
    return fit;
  }

  /** Gathers the variable arguments into an array. */
  static List<Value> spread(MethodDecl method, List<Value> arguments) {
    int fixed = method.parameters().size() - 1;
    if (!method.endsInArray() || arguments.size() <= fixed + 1) {
      return arguments;
    }
    List<Value> rest =
        Lists.join(List.of(Value.constant(null)), arguments.subList(fixed, arguments.size()));
    return Lists.join(
        arguments.subList(0, fixed), List.of(Value.of(Kind.ASSEMBLED, "array", rest)));
  }
}
