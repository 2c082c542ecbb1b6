package dev.idemkey.flow.source;

import dev.idemkey.flow.JavaSource;
import dev.idemkey.flow.Mentions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** What a dependency injection container would connect, where the sources leave no choice. */
public final class Wiring {
  private final Program program;
  private final Library library;

  /** Reads nothing yet. */
  public Wiring(Program program) {
    this.program = program;
    this.library = program.library();
  }

  /** Returns whether a method makes a singleton for a container. */
  public static boolean isFactory(MethodDecl method, Library library) {
    return Syntax.annotated(method.tree().getModifiers(), name -> library.lists(Word.BEAN, name));
  }

  /** Returns whether a method makes, or belongs to, an interceptor that a container plugs in. */
  public static boolean isPlugIn(MethodDecl method, Library library) {
    Stream<TypeRef> types =
        isFactory(method, library)
            ? Stream.ofNullable(method.returnType())
            : isScanned(method.owner(), library) && method.is(Modifier.PUBLIC)
                ? method.owner().supertypes().stream()
                : Stream.empty();
    return types.anyMatch(type -> library.is(Role.INTERCEPTOR_BEAN, type.name()));
  }

  /**
   * Returns whether no other factory of the module makes this type, so that this one is injected.
   */
  public boolean isOnlyFactory(MethodDecl factory, TypeRef made) {
    return usersOf(made, factory).stream()
        .filter(Mentions.using("Bean"))
        .flatMap(source -> program.typesIn(source).stream())
        .flatMap(type -> type.methods().stream())
        .noneMatch(
            other ->
                !other.equals(factory)
                    && isFactory(other, library)
                    && Syntax.lastName(other.tree().getReturnType()).equals(made.simpleName()));
  }

  /** Returns the files of a factory's module that name a type. */
  public List<JavaSource> usersOf(TypeRef type, MethodDecl factory) {
    return program.using(type.simpleName()).stream()
        .filter(factory.owner().unit()::sharesModuleWith)
        .toList();
  }

  /** Returns the declared clients that get a method's interceptor: all, or those that name it. */
  public List<TypeDecl> clientsInterceptedBy(MethodDecl method) {
    List<TypeDecl> clients = new ArrayList<>();
    TypeDecl owner = method.owner();
    for (String annotation :
        isPlugIn(method, library) ? library.types(Role.DECLARED_CLIENT) : List.<String>of()) {
      List<TypeDecl> all =
          usersOf(TypeRef.library(annotation), method).stream()
              .flatMap(file -> program.typesIn(file).stream())
              .filter(type -> type.has(annotation))
              .toList();
      List<TypeDecl> naming =
          all.stream()
              .filter(
                  type ->
                      Syntax.spellings(type.tree().getModifiers())
                          .contains(owner.ref().simpleName()))
              .toList();
      clients.addAll(naming.isEmpty() && isScanned(owner, library) ? all : naming);
    }
    return clients;
  }

  private static boolean isScanned(TypeDecl type, Library library) {
    return type.annotations().stream().anyMatch(name -> library.lists(Word.SINGLETON, name));
  }
}
