package dev.idemkey.flow.source;

import dev.idemkey.flow.JavaSource;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A type as a file names it. Knowing where it is declared costs no parse.
 *
 * @param name qualified, as far as the imports tell
 * @param home the project's file that declares it; null for a library's type
 * @param declaration parses that file
 */
public record TypeRef(
    String name,
    @Nullable JavaSource home,
    Supplier<@Nullable TypeDecl> declaration,
    List<TypeRef> arguments) {
  /** Returns a library's type. */
  public static TypeRef library(String name) {
    return new TypeRef(name, null, () -> null, List.of());
  }

  /** Returns the name after the last dot. */
  public String simpleName() {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** Returns the declaration if the project has it. */
  public @Nullable TypeDecl decl() {
    return declaration.get();
  }

  /** Returns the type of the items, for a container with one type argument. */
  public @Nullable TypeRef item() {
    return arguments.size() == 1 ? arguments.get(0) : null;
  }

  TypeRef of(List<TypeRef> typeArguments) {
    return new TypeRef(name, home, declaration, typeArguments);
  }
}
