package dev.idemkey.flow.source;

import dev.idemkey.flow.JavaSource;
import dev.idemkey.flow.Mentions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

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

  /** Returns the factory whose object is injected into a file, or null if that is not plain. */
  public @Nullable MethodDecl factoryFor(TypeRef type, Unit module) {
    List<MethodDecl> factories = factoriesOf(type, module);
    // Of several, the one that is declared beside its user is meant for it.
    List<MethodDecl> likeliest =
        factories.size() == 1
            ? factories
            : factories.stream()
                .filter(
                    method ->
                        method
                            .owner()
                            .unit()
                            .source()
                            .mentions()
                            .packageName()
                            .equals(module.source().mentions().packageName()))
                .toList();
    return likeliest.size() == 1 ? likeliest.get(0) : null;
  }

  /** Returns whether no other factory of the module makes this type. */
  public boolean isOnlyFactory(MethodDecl factory, TypeRef made) {
    return factoriesOf(made, factory.owner().unit()).equals(List.of(factory));
  }

  private List<MethodDecl> factoriesOf(TypeRef type, Unit module) {
    return program.using("Bean").stream()
        .filter(Mentions.using(type.simpleName()))
        .filter(module::sharesModuleWith)
        .flatMap(source -> program.typesIn(source).stream())
        .flatMap(owner -> owner.methods().stream())
        .filter(
            method ->
                !method.isAbstract()
                    && isFactory(method, library)
                    && Optional.ofNullable(method.returnType())
                        .map(TypeRef::name)
                        .equals(Optional.of(type.name())))
        .toList();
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
